package org.loopspec.loop;

/** How a run ends. The status means something only if the process does exit. */
public record Ending(Kind kind, int status) {
    public static final Ending STARVED = new Ending(Kind.STARVED, 0);
    public static final Ending ENDLESS = new Ending(Kind.ENDLESS, 0);

    /** The four ways in which a run can end. */
    public enum Kind {
        /** The process exited, or the page went quiet. */
        EXITED,
        /** An uncaught error ended the process. */
        CRASHED,
        /** Ticks or microtasks run for ever, and the loop never turns again. */
        STARVED,
        /** The loop turns or waits for ever. */
        ENDLESS
    }

    public static Ending exited(int status) {
        return new Ending(Kind.EXITED, status);
    }

    public static Ending crashed(int status) {
        return new Ending(Kind.CRASHED, status);
    }

    // Spelled out, because the generated methods of records are slow to start.
    @Override
    public boolean equals(Object other) {
        return other instanceof Ending that && kind == that.kind && status == that.status;
    }

    @Override
    public int hashCode() {
        return kind.name().hashCode() + status;
    }

    public boolean hasStatus() {
        return kind == Kind.EXITED || kind == Kind.CRASHED;
    }
}
