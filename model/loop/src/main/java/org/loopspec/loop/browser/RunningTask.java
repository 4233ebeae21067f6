package org.loopspec.loop.browser;

import io.vavr.collection.List;
import io.vavr.control.Option;
import org.loopspec.loop.Sink;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;

/**
 * The task that an agent is running.
 *
 * @param began when it started
 * @param nesting its timer nesting level
 * @param repeat for a tick of an interval that has not been cleared, the next tick
 * @param port for a port's message, the port
 */
public record RunningTask(TaskSource source, Reading began, int nesting, Option<NextTick> repeat, Option<Long> port) {
    /**
     * The next tick of a running interval.
     *
     * @param timer the tick, as if it had been set when this one began
     * @param paced if the interval may be catching up, when the tick was to come at the interval's own pace
     */
    public record NextTick(Timers.Timer timer, List<Moment> paced) {}

    static RunningTask task(TaskSource source, Reading began) {
        return new RunningTask(source, began, 0, Option.none(), Option.none());
    }

    RunningTask timer(int level, Option<NextTick> nextTick) {
        return new RunningTask(source, began, level, nextTick, port);
    }

    RunningTask message(long at) {
        return new RunningTask(source, began, nesting, repeat, Option.some(at));
    }

    void describe(Sink sink) {
        sink.constant(source);
        sink.lagReading(began);
        sink.number(nesting);
        sink.each(repeat, tick -> {
            tick.timer.describe(sink);
            sink.each(tick.paced, sink::deadline);
        });
        sink.each(port, sink::number);
    }
}
