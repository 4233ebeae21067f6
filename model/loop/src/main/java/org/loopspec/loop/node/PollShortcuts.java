package org.loopspec.loop.node;

import org.loopspec.loop.Choice;
import org.loopspec.loop.Shortcut;

/** The {@link Shortcut}s of the choice of which request finishes next. They change no outcome. */
final class PollShortcuts {
    /** A silent trip is looked for among so many of the oldest requests. */
    private static final int WINDOW = 256;

    private PollShortcuts() {}

    /** The choice is among so many requests, and perhaps none of them as its last option. */
    static Choice marking(NodeStep s, Choice choice, int count, boolean orNone) {
        if (s.time.clock().mindsLag() || countsTurns(s)) {
            return choice;
        }
        Requests.Census all = s.requests.all();
        boolean onlyRequests =
                s.requests.referenced() > 0 && s.timers.expiries().isEmpty();
        if (onlyRequests && s.control.head() != Point.POLL_PHASE) {
            // The next poll phase follows with nothing in between, and can report all that this one can.
            return choice.with(new Shortcut.Covering(count, false));
        }
        boolean onlyTrips = all.socketRequests() + all.socketEvents() == 0;
        int silent = onlyTrips ? s.requests.firstSilent(Math.min(count, WINDOW)) : -1;
        if (silent >= 0) {
            // The trip that follows it can take as long as both would have.
            return choice.with(new Shortcut.Covering(silent, true));
        }
        return onlyRequests && !orNone && all.socketEvents() == 0 ? choice.with(new Shortcut.OrderOnly()) : choice;
    }

    /** Whether something is waiting that would run if the loop took one more turn. */
    private static boolean countsTurns(NodeStep s) {
        return !s.immediates.queue().isEmpty()
                || s.pending.nonEmpty()
                || s.closing.nonEmpty()
                || !s.ports.all().isEmpty()
                || DrainRules.hasWork(s);
    }
}
