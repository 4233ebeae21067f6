package org.loopspec.js.compile;

import com.oracle.js.parser.ir.WithNode;
import java.util.ArrayList;
import java.util.List;
import org.loopspec.js.Value;
import org.loopspec.js.code.Op;
import org.loopspec.js.code.VariableKind;

/**
 * Scopes whose names are known only when the code runs: that of a {@code with} statement, and that to which a sloppy
 * {@code eval} adds variables. Each is an object, kept in a variable whose name no program can write.
 */
final class DynamicScopes {
    static final String WITH = "%with";
    static final String EVAL_VARIABLES = "%variables";

    private DynamicScopes() {}

    static void withStatement(FunctionEmitter u, WithNode statement) {
        int object = u.compute(Op.TO_OBJECT, Expressions.value(u, statement.getExpression()));
        u.enterScope();
        Variables.initialize(u, Variables.declare(u, WITH, VariableKind.CONSTANT), object);
        Blocks.block(u, statement.getBody());
        u.leaveScope();
    }

    /** Makes room in the innermost scope for what {@code eval} may declare, if the function calls it. */
    static void admitEval(FunctionEmitter u) {
        // Both passes must number variables alike, though only the second knows whether this one is needed.
        Variable object = new Variable(EVAL_VARIABLES, u.compilation.number(), VariableKind.CONSTANT, u);
        if (u.compilation.evaluating.get(u.ordinal) && !u.strict) {
            u.compilation.boxed.set(object.number);
            Variables.place(u, u.scope.add(object));
            int empty = u.compute(Op.NEW_OBJECT);
            u.emit(Op.SET_PROTOTYPE, empty, u.constant(Value.NULL));
            Variables.initialize(u, object, empty);
        }
    }

    /** The objects that may bind a name before its declaration does, innermost first. */
    static List<Variable> before(Scope innermost, String name) {
        List<Variable> objects = List.of();
        if (!innermost.mayBeDynamic
                || name.equals(Variables.THIS)
                || name.equals(Variables.NEW_TARGET)
                || name.startsWith("#")) {
            return objects;
        }
        objects = new ArrayList<>();
        for (Scope scope = innermost; scope != null && !scope.variables.containsKey(name); scope = scope.parent) {
            Variable object = scope.variables.getOrDefault(WITH, scope.variables.get(EVAL_VARIABLES));
            if (object != null) {
                objects.add(object);
            }
        }
        return objects;
    }

    /** The standard's ResolveBinding. */
    static Reference resolve(FunctionEmitter u, Scope scope, String name) {
        Reference.Name declared = new Reference.Name(scope, name);
        List<Variable> objects = before(scope, name);
        if (objects.isEmpty()) {
            return declared;
        }
        int holder = u.temporary();
        int receiver = u.copy(Assembler.UNDEFINED);
        Label found = new Label();
        for (Variable object : objects) {
            boolean isWith = object.name.equals(WITH);
            u.move(holder, Variables.load(u, object));
            u.move(receiver, isWith ? holder : Assembler.UNDEFINED);
            u.emit(
                            Op.JUMP_IF,
                            u.emit(Op.HAS_BINDING, holder, u.constant(name))
                                    .with(isWith)
                                    .result())
                    .to(found);
        }
        u.move(holder, Assembler.UNDEFINED);
        u.move(receiver, Assembler.UNDEFINED);
        u.bind(found);
        return new Reference.Dynamic(holder, receiver, declared);
    }
}
