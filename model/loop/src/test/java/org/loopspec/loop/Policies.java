package org.loopspec.loop;

import org.loopspec.loop.browser.Estimates;
import org.loopspec.loop.time.ConcreteClock;
import org.loopspec.loop.time.Reading;

/** What lies outside the semantics, and a {@link Scenario} needs for one concrete run.  */
public interface Policies {
    Policies NONE = new Policies() {};

    /** Each reading takes a microsecond. */
    default ConcreteClock clock() {
        return ConcreteClock.following((index, present) -> present + 1);
    }

    /** No I/O finishes until the loop waits for it. */
    default int option(Choice choice) {
        return choice instanceof LoopChoice.NextIo io && io.poll() == LoopChoice.Poll.NOT_BLOCKED ? io.size() - 1 : 0;
    }

    default String wording(Choice choice, int option) {
        return choice.kind() + option;
    }

    default Estimates estimates() {
        return Estimates.SOONEST;
    }

    /** When a trip through the thread pool is expected to end. */
    default long tripEnd(Time time, Reading start, int micros) {
        return start.micros() + micros;
    }
}
