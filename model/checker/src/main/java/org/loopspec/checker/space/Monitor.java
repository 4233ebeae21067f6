package org.loopspec.checker.space;

import org.loopspec.checker.run.Chunk;
import org.loopspec.loop.Ending;

/** A small automaton over output, whose state the search carries along with the world. It starts at 0. */
public interface Monitor {
    /** The run is of no interest. */
    int DROPPED = -1;

    /** The run is one that is looked for, whatever it does next. */
    int FOUND = -2;

    Monitor NONE = (state, chunk) -> state;

    /** The state after a chunk. It is not asked again once it has dropped or found the run. */
    int next(int state, Chunk chunk);

    /** Whether it can matter which of this chunk and some other is printed first. Two that it does not heed commute. */
    default boolean heeds(Chunk chunk) {
        return true;
    }

    /** Whether a run that starves the loop is looked for. */
    default boolean findsStarvation() {
        return false;
    }

    /** Whether a run that goes round for ever is looked for, even if it does not starve the loop. */
    default boolean findsEndless() {
        return false;
    }

    /** The state in which a run that ends here is left. */
    default int end(int state, Ending ending) {
        return state;
    }
}
