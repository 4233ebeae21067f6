package org.loopspec.js.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.code.EvalScope;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.code.Op;
import org.loopspec.js.code.Signature;

/** The function that is being compiled. */
final class FunctionEmitter extends Assembler {
    final @Nullable FunctionEmitter parent;
    final Signature signature;

    /** The variables of outer functions that it is made with. */
    final List<Variable> captured = new ArrayList<>();

    /** The statements that a jump may have to leave, innermost last. */
    final List<ExitScope> enclosures = new ArrayList<>();

    Scope scope;

    /** Where {@code var} declares. */
    Scope variableScope;

    /** A class makes part of a sloppy function strict. */
    boolean strict;

    /** The object that {@code super} starts above. */
    @Nullable
    Variable home;

    /** In a constructor, the function that adds the fields to an instance. */
    @Nullable
    Variable fields;

    /** In a script, the register with the value of the last expression statement. */
    int completion = Instruction.NONE;

    /** What an {@code eval} takes it for, if it is not an arrow function. */
    EvalScope.Context context;

    /** In code of {@code eval}, the functions in blocks that get no {@code var}, because that would clash. */
    final Set<String> unhoisted = new HashSet<>();

    /** The register with the resources of the innermost block that has {@code using} declarations. */
    int resources = Instruction.NONE;

    private final Map<Variable, Integer> captureNumbers = new HashMap<>();

    FunctionEmitter(Compilation compilation, Signature signature) {
        this(compilation, null, signature);
    }

    FunctionEmitter(FunctionEmitter parent, Signature signature) {
        this(parent.compilation, parent, signature);
    }

    private FunctionEmitter(Compilation compilation, @Nullable FunctionEmitter parent, Signature signature) {
        super(compilation);
        this.parent = parent;
        this.signature = signature;
        this.strict = signature.strict();
        this.scope = new Scope(parent == null ? null : parent.scope, 0);
        this.variableScope = scope;
        this.position = signature.start();
        this.context = switch (signature.role()) {
            case FUNCTION, ARROW -> EvalScope.Context.FUNCTION;
            case METHOD, BASE_CONSTRUCTOR -> EvalScope.Context.METHOD;
            case DERIVED_CONSTRUCTOR -> EvalScope.Context.DERIVED_CONSTRUCTOR;
        };
    }

    void enterScope() {
        scope = new Scope(scope, top);
    }

    /** Ends the innermost scope, and frees its registers. */
    void leaveScope() {
        top = scope.firstRegister;
        forgetScope();
    }

    /** Ends the innermost scope within an expression, whose result may lie among its registers. */
    void forgetScope() {
        scope = Objects.requireNonNull(scope.parent);
    }

    /** The operand for a variable's box, or for its value if it has none. */
    int holder(Variable variable) {
        if (equals(variable.owner)) {
            return variable.register;
        }
        (variable.initialized ? compilation.captured : compilation.boxed).set(variable.number);
        Integer number = captureNumbers.get(variable);
        if (number == null) {
            number = captured.size();
            captured.add(variable);
            captureNumbers.put(variable, number);
        }
        return ~number;
    }

    /** The nearest function that has a {@code this} of its own. */
    FunctionEmitter method() {
        return signature.role() == Signature.Role.ARROW && parent != null ? parent.method() : this;
    }

    /** Finishes an inner function, and emits the instruction that makes it. */
    int closure(FunctionEmitter inner, FunctionName name) {
        int[] holders = new int[inner.captured.size()];
        for (int i = 0; i < holders.length; i++) {
            holders[i] = holder(inner.captured.get(i));
        }
        return emit(Op.CLOSURE, name.key(), name.isComputed() ? constant(name.text()) : UNDEFINED)
                .with(adopt(inner.assemble(inner.signature)))
                .list(holders)
                .result();
    }
}
