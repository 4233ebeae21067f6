package org.loopspec.checker.search;

import org.loopspec.Output;
import org.loopspec.checker.run.Chunk;
import org.loopspec.checker.space.Monitor;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;

/** Finds the runs that give exactly one output. Its state packs how much of each stream has been printed. */
record OutputMonitor(Output wanted) implements Monitor {
    /** Whether the output is that of a run that ends, and is short enough to follow. */
    static boolean canFollow(Output output) {
        return output.ending().hasStatus()
                && (output.stdout().length() + 1L) * (output.stderr().length() + 1L) <= Integer.MAX_VALUE;
    }

    @Override
    public int next(int state, Chunk chunk) {
        String text = chunk.text();
        if (chunk.stream() == Event.Output.STDOUT) {
            return wanted.stdout().startsWith(text, state / stride()) ? state + text.length() * stride() : DROPPED;
        }
        return wanted.stderr().startsWith(text, state % stride()) ? state + text.length() : DROPPED;
    }

    @Override
    public int end(int state, Ending ending) {
        boolean isWhole =
                state == wanted.stdout().length() * stride() + wanted.stderr().length();
        return isWhole && ending.equals(wanted.ending()) ? FOUND : DROPPED;
    }

    private int stride() {
        return wanted.stderr().length() + 1;
    }
}
