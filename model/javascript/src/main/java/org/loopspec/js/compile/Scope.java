package org.loopspec.js.compile;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names that one block declares. */
final class Scope {
    final @Nullable Scope parent;
    final int firstRegister;
    final Map<String, Variable> variables = new LinkedHashMap<>();

    /** The functions that sloppy code also assigns to a {@code var} of their name (ECMA-262, B.3.2). */
    final List<String> sharedFunctions = new ArrayList<>();

    /** Whether this is the body of a function whose variables and parameters are one scope. */
    boolean continuesParent;

    /** Whether this or an outer scope is one of the {@link DynamicScopes}. */
    boolean mayBeDynamic;

    Scope(@Nullable Scope parent, int firstRegister) {
        this.parent = parent;
        this.mayBeDynamic = parent != null && parent.mayBeDynamic;
        this.firstRegister = firstRegister;
    }

    Variable add(Variable variable) {
        variables.put(variable.name, variable);
        mayBeDynamic |= variable.name.equals(DynamicScopes.WITH) || variable.name.equals(DynamicScopes.EVAL_VARIABLES);
        return variable;
    }

    /** The variable that a name means here, or null if it is left to the global scope. */
    @Nullable
    Variable find(String name) {
        for (Scope scope = this; scope != null; scope = scope.parent) {
            Variable variable = scope.variables.get(name);
            if (variable != null) {
                return variable;
            }
        }
        return null;
    }
}
