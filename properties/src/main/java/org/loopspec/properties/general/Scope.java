package org.loopspec.properties.general;

import static org.loopspec.properties.programs.Construct.BACKGROUND_TASK;
import static org.loopspec.properties.programs.Construct.CLOSE;
import static org.loopspec.properties.programs.Construct.FETCH;
import static org.loopspec.properties.programs.Construct.FRAME;
import static org.loopspec.properties.programs.Construct.IDLE;
import static org.loopspec.properties.programs.Construct.IMMEDIATE;
import static org.loopspec.properties.programs.Construct.MESSAGE;
import static org.loopspec.properties.programs.Construct.PORT_MESSAGE;
import static org.loopspec.properties.programs.Construct.PROMISE;
import static org.loopspec.properties.programs.Construct.REJECT;
import static org.loopspec.properties.programs.Construct.SHUTDOWN;
import static org.loopspec.properties.programs.Construct.STAT;
import static org.loopspec.properties.programs.Construct.TICK;
import static org.loopspec.properties.programs.Construct.TIMEOUT;
import static org.loopspec.properties.programs.Construct.URGENT_TASK;
import static org.loopspec.properties.programs.Construct.WINDOW_MESSAGE;

import java.util.List;
import java.util.Set;
import org.loopspec.Host;
import org.loopspec.properties.programs.Construct;

/**
 * The programs that a full search covers. They may always throw, and clear, refresh or unreference what they have queued.
 *
 * @param bound the most callbacks that wait at once
 * @param oneDelay whether all of Node's timers have one delay, rather than either of two
 * @param queues the ways in which a callback may be queued, each named by the construct that does it
 */
public record Scope(int bound, boolean oneDelay, Set<Construct> queues) {
    /** Programs that queue callbacks in any way. */
    public static Scope all(int bound) {
        return new Scope(bound, false, Set.of(Construct.values()));
    }

    public static Scope of(int bound, Construct... queues) {
        return new Scope(bound, true, Set.of(queues));
    }

    /** Scopes on one theme each. They have far fewer states than {@link #all}, and so can have a larger bound. */
    public static List<Scope> themes(Host host, int bound) {
        return host.isNode()
                ? List.of(
                        of(bound, TICK, PROMISE, TIMEOUT, IMMEDIATE, STAT, CLOSE),
                        of(bound, TICK, PROMISE, REJECT, IMMEDIATE, MESSAGE, SHUTDOWN))
                : List.of(
                        of(bound, PROMISE, WINDOW_MESSAGE, PORT_MESSAGE, IDLE, URGENT_TASK, BACKGROUND_TASK),
                        of(bound, PROMISE, TIMEOUT, FRAME, FETCH, REJECT));
    }
}
