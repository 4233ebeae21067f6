package org.loopspec.js.compile;

import static org.loopspec.js.compile.Assembler.UNDEFINED;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.code.Op;
import org.loopspec.js.code.VariableKind;

/** Declaring, reading and writing variables. One that a closure may see change has a box to itself. */
final class Variables {
    static final String THIS = "this";
    static final String NEW_TARGET = "new.target";
    static final String CALLEE = "%callee";
    static final String ARGUMENTS = "arguments";

    private Variables() {}

    /** Adds a name to the innermost scope, without giving it a place yet. */
    static Variable name(FunctionEmitter u, String name, VariableKind kind) {
        return u.scope.add(new Variable(name, u.compilation.number(), kind, u));
    }

    static Variable declare(FunctionEmitter u, String name, VariableKind kind) {
        return place(u, name(u, name, kind));
    }

    /** A constant that no name means. */
    static Variable anonymous(FunctionEmitter u) {
        return place(u, new Variable("", u.compilation.number(), VariableKind.CONSTANT, u));
    }

    static Variable place(FunctionEmitter u, Variable variable) {
        variable.register = u.temporary();
        if (isBoxed(u, variable)) {
            u.emit(Op.NEW_BOX).into(variable.register);
        }
        return variable;
    }

    /** Gives the variables of the innermost scope new boxes for another turn of a loop, with or without their values. */
    static void renew(FunctionEmitter u, boolean keepValues) {
        for (Variable variable : u.scope.variables.values()) {
            if (isBoxed(u, variable) && keepValues) {
                u.emit(Op.COPY_BOX, UNDEFINED, UNDEFINED, variable.register).into(variable.register);
            } else if (isBoxed(u, variable)) {
                u.emit(Op.NEW_BOX).into(variable.register);
            }
        }
    }

    static boolean isUsed(FunctionEmitter u, Variable variable) {
        return u.compilation.used.get(variable.number);
    }

    static boolean isBoxed(FunctionEmitter u, Variable variable) {
        return variable.owner == null || u.compilation.boxed.get(variable.number);
    }

    private static @Nullable Variable local(Scope scope, String name) {
        Variable variable = scope.find(name);
        return variable == null || variable.kind == VariableKind.GLOBAL ? null : variable;
    }

    static boolean isGlobal(FunctionEmitter u, String name) {
        return local(u.scope, name) == null;
    }

    static int load(FunctionEmitter u, String name) {
        Variable variable = local(u.scope, name);
        if (variable != null) {
            return load(u, variable);
        }
        return name.equals("undefined") ? UNDEFINED : u.compute(Op.LOAD_GLOBAL, u.constant(name));
    }

    static int load(FunctionEmitter u, Variable variable) {
        u.compilation.used.set(variable.number);
        if (isBoxed(u, variable)) {
            return u.compute(Op.LOAD, UNDEFINED, u.constant(variable.name), u.holder(variable));
        }
        if (!u.equals(variable.owner)) {
            return u.compute(Op.CAPTURED, UNDEFINED, UNDEFINED, u.holder(variable));
        }
        if (!variable.initialized) {
            u.emit(Op.REFERENCE_ERROR, u.constant(Instruction.tooEarly(u.compilation.engine, variable.name)));
            return UNDEFINED;
        }
        return u.compilation.shifting.get(variable.number) ? u.compute(Op.MOVE, variable.register) : variable.register;
    }

    /** Ends a declaration. The operand is not used again. */
    static void initialize(FunctionEmitter u, String name, int value) {
        Variable variable = u.scope.find(name);
        if (variable == null) {
            assign(u, u.scope, name, value, true);
        } else {
            initialize(u, variable, value);
        }
    }

    static void initialize(FunctionEmitter u, Variable variable, int value) {
        if (variable.initialized) {
            u.compilation.assigned.set(variable.number);
        }
        variable.initialized = true;
        if (variable.kind == VariableKind.GLOBAL) {
            u.emit(Op.INITIALIZE_GLOBAL, u.constant(variable.name), value);
        } else if (isBoxed(u, variable)) {
            u.emit(Op.INITIALIZE, value, UNDEFINED, u.holder(variable));
        } else {
            u.give(variable.register, value);
        }
    }

    /** Assigns to what a name means in a scope. If it is the last thing that a statement does, no operand is in use. */
    static void assign(FunctionEmitter u, Scope scope, String name, int value, boolean last) {
        Variable variable = local(scope, name);
        if (variable == null) {
            u.emit(Op.STORE_GLOBAL, u.constant(name), value).with(u.strict);
            return;
        }
        u.compilation.used.set(variable.number);
        if (variable.kind != VariableKind.LET && variable.kind != VariableKind.VAR) {
            load(u, variable);
            if (variable.kind == VariableKind.CONSTANT || u.strict) {
                u.emit(Op.TYPE_ERROR, u.constant("Assignment to constant variable."));
            }
            return;
        }
        u.compilation.assigned.set(variable.number);
        if (isBoxed(u, variable) || !u.equals(variable.owner)) {
            u.emit(Op.STORE, value, u.constant(name), u.holder(variable));
        } else if (!variable.initialized) {
            load(u, variable);
        } else if (last) {
            u.give(variable.register, value);
        } else {
            u.compilation.shifting.set(variable.number);
            u.move(variable.register, value);
        }
    }
}
