package org.loopspec.checker.run;

import org.jspecify.annotations.Nullable;
import org.loopspec.explorer.Key;
import org.loopspec.explorer.Progress;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.LoopState;

/**
 * Finds a cycle in a stretch without choices, as Brent's method does: it remembers the state after each power of two
 * of steps, and compares later ones with it. Fingerprints get only a share of the work, which grows with the stretch,
 * so every cycle is found in the end and a run without one is hardly slowed.
 */
public final class CycleDetector {
    private static final int FIRST_MARK = 64;

    /** What a fingerprint costs besides its objects. Most cycles show within a short stretch, where that is not counted. */
    private static final int OVERHEAD = 256;

    private static final int SHORT_STRETCH = 1024;

    /** The first fingerprint of a program that has made so many objects is dear, so it waits for a longer stretch. */
    private static final int LARGE_HEAP = 15_000;

    private static final int FIRST_GUESS_IF_LARGE = 1_000;

    /** The last so many steps led from a state to the same state, and printed so many chunks. */
    public record Found(long period, int printed, Progress progress) {}

    private record Mark(long step, Label label, Key key, ProgressTracker tracker) {}

    private long nextMark = FIRST_MARK;
    private long credit;
    private int lastSize;
    private int printed;
    private @Nullable Mark mark;

    public void note(Event event) {
        if (mark != null) {
            mark.tracker.note(event);
            printed += Chunk.of(event) == null ? 0 : 1;
        }
    }

    /** Looks at the state after a step. A cycle that is no run is reported on a zone only: a concrete clock moves on. */
    @Nullable
    public Found look(Execution execution) {
        LoopState loop = execution.loop();
        if (mark != null) {
            mark.tracker.note(loop);
        }
        if (loop.stack().isEmpty()) {
            return null;
        }
        Label label = loop.stack().head().label();
        if (execution.steps() >= nextMark) {
            if (lastSize == 0 && execution.vm().allocationCount() > LARGE_HEAP) {
                lastSize = FIRST_GUESS_IF_LARGE;
            }
            credit = nextMark / 2 - lastSize;
            nextMark = 2 * execution.steps();
            printed = 0;
            mark = credit > 0 ? new Mark(execution.steps(), label, keyOf(execution), new ProgressTracker(loop)) : null;
        } else if (mark != null
                && label.place().line() == mark.label.place().line()
                && label.kind().equals(mark.label.kind())) {
            Progress progress = mark.tracker.until(loop);
            if ((progress.isFair() || !loop.clock().isConcrete())
                    && keyOf(execution).equals(mark.key)) {
                return new Found(execution.steps() - mark.step, printed, progress);
            }
            mark = credit > 0 ? mark : null;
        }
        return null;
    }

    private Key keyOf(Execution execution) {
        Snapshot snapshot = execution.snapshot();
        lastSize = snapshot.size();
        credit -= lastSize + (execution.steps() > SHORT_STRETCH ? OVERHEAD : 0);
        return snapshot.key();
    }
}
