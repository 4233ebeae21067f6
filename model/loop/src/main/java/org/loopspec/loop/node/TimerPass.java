package org.loopspec.loop.node;

import io.vavr.control.Option;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Sink;
import org.loopspec.loop.Untraced;
import org.loopspec.loop.time.Agenda;
import org.loopspec.loop.time.Reading;

/**
 * The local variables of one call of Node's {@code processTimers}.
 *
 * @param now frozen for the whole pass
 * @param list the list being run
 * @param timer the timer that has been chosen, or is running
 * @param restart when a running interval's next period starts
 */
public record TimerPass(
        Reading now,
        boolean ranList,

        @Untraced("the timers mark the current list as they describe it")
        Option<Agenda.Entry<Long>> list,

        boolean ranTimer,
        Option<Callback> timer,
        Option<Reading> restart) {

    static TimerPass at(Reading now) {
        return new TimerPass(now, false, Option.none(), false, Option.none(), Option.none());
    }

    TimerPass entering(Agenda.Entry<Long> entry) {
        return new TimerPass(now, true, Option.some(entry), false, Option.none(), Option.none());
    }

    TimerPass betweenLists() {
        return new TimerPass(now, true, Option.none(), false, Option.none(), Option.none());
    }

    TimerPass holding(Option<Callback> chosen, Option<Reading> start) {
        return new TimerPass(now, true, list, true, chosen, start);
    }

    void describe(Sink sink) {
        sink.reading(now);
        sink.flag(ranList);
        sink.flag(ranTimer);
        sink.each(restart, sink::reading);
        sink.each(timer, sink::callback);
    }
}
