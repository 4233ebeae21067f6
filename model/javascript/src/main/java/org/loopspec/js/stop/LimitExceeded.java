package org.loopspec.js.stop;

/** The program outgrew one of the {@link Limits}. */
public final class LimitExceeded extends Stop {
    /** What ran out. */
    public enum Limit {
        FUEL("the program runs too long without returning to the event loop"),
        STRING_LENGTH("a string is too long"),
        ARRAY_LENGTH("an array or collection is too large"),
        BIGINT_SIZE("a BigInt is too large"),
        OUTPUT_SIZE("the program prints too much"),
        DATA_DEPTH("data is nested too deeply"),
        HEAP_SIZE("the program fills Java's heap"),
        PATIENCE("the run was interrupted"),
        NESTING("the source is nested too deeply");

        private final String message;

        Limit(String message) {
            this.message = message;
        }
    }

    private final Limit limit;

    public LimitExceeded(Limit limit) {
        super(limit.message, null);
        this.limit = limit;
    }

    public Limit limit() {
        return limit;
    }
}
