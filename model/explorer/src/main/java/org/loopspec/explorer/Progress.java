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

    /** Whether a cycle that made only this progress would be a run. */
    public boolean isFair() {
        return (waits & ~serves) == 0;
    }
}
