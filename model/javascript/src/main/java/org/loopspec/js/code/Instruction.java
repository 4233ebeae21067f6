package org.loopspec.js.code;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Engine;
import org.loopspec.js.InlineCache;
import org.loopspec.js.operations.Operator;

/**
 * One step of the register machine. An operand is a register's number, or the complement of a constant's. Where a box
 * or a capture is wanted, a complement counts among what the running function has captured.
 *
 * @param target the register that gets the result, or {@link #NONE}
 * @param subject the operand's source text as error messages quote it
 * @param jump where a jump goes, or {@link #NONE}
 * @param handler where an exception goes, or {@link #NONE}
 * @param position the offset in the source
 * @param statement the offset of the statement that begins here, or {@link #NONE}
 * @param cache where the named property was found last time
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared, and read on the hottest path.
public record Instruction(
        Op op,
        int target,
        int a,
        int b,
        int c,
        int[] list,
        int n,
        @Nullable Operator operator,
        @Nullable QuotedExpression subject,
        int jump,
        int handler,
        int position,
        int statement,
        @Nullable InlineCache cache) {
    /** An absent field. As an operand it is the first constant, which is undefined. */
    public static final int NONE = -1;

    /** Whether n is set, where it is a flag. */
    public boolean flag() {
        return n != 0;
    }

    /** What an instruction of this kind needs as its cache. */
    public static @Nullable InlineCache cacheFor(Op op) {
        return op == Op.GET_NAMED || op == Op.SET_NAMED || op == Op.DEFINE ? new InlineCache() : null;
    }

    public InlineCache requireCache() {
        return Objects.requireNonNull(cache);
    }

    public Operator requireOperator() {
        return Objects.requireNonNull(operator);
    }

    /** V8's message for using a variable before its declaration has run. */
    public static String tooEarly(Engine engine, String name) {
        return engine.since(12) ? "Cannot access '" + name + "' before initialization" : name + " is not defined";
    }
}
