package org.loopspec.explorer;

/**
 * What a transition does for the kinds of work that cannot be put off for ever, one bit to a kind. A cycle is a run
 * only if it serves every kind that it keeps waiting.
 *
 * @param starving whether the transition gives no such work a chance, so that a cycle of these is starvation
 */
public record Progress(int waits, int serves, boolean starving) {
    public static final Progress NONE = new Progress(0, 0, false);

    /** The progress of this transition and then another. */
    public Progress and(Progress next) {
        return new Progress(waits | next.waits, serves | next.serves, starving && next.starving);
    }

    // Spelled out, because the generated methods of records are slow to start.
    @Override
    public boolean equals(Object other) {
        return other instanceof Progress that
                && waits == that.waits
                && serves == that.serves
                && starving == that.starving;
    }

    @Override
    public int hashCode() {
        return waits * 7 + serves;
    }

    /** Whether a cycle that made only this progress would be a run. */
    public boolean isFair() {
        return (waits & ~serves) == 0;
    }
}
