package org.loopspec.js.code;

import java.util.List;
import java.util.Map;

/**
 * What the code of a direct {@code eval} can see of the place that calls it. The call hands over a box for each binding
 * that is not global, in the order of the levels.
 *
 * @param levels the scopes around the call, outermost first
 * @param variableLevel the position of the level in which {@code var} declares
 */
public record EvalScope(List<Level> levels, int variableLevel, boolean strict, Context context) {
    /** What an indirect {@code eval} sees. */
    public static final EvalScope GLOBAL = new EvalScope(List.of(), -1, false, Context.TOP_LEVEL);

    /** The nearest code that has a {@code this} of its own, which decides what syntax is allowed. */
    public enum Context {
        TOP_LEVEL,
        FUNCTION,
        METHOD,
        DERIVED_CONSTRUCTOR,
        FIELD_INITIALIZER
    }

    /** The names of one scope. With {@code continuesOuter}, it is the body of a function whose parameters are the level before. */
    public record Level(Map<String, VariableKind> bindings, boolean continuesOuter) {}
}
