package org.loopspec.loop.browser;

import io.vavr.control.Option;
import org.loopspec.loop.Sink;
import org.loopspec.loop.time.Reading;

/**
 * The task that an agent is running.
 *
 * @param began when it started
 * @param nesting its timer nesting level
 * @param repeat for a tick of an interval that has not been cleared, the next tick if it keeps its pace
 * @param port for a port's message, the port
 */
public record Running(Source source, Reading began, int nesting, Option<Timers.Timer> repeat, Option<Long> port) {
    static Running task(Source source, Reading began) {
        return new Running(source, began, 0, Option.none(), Option.none());
    }

    Running timer(int level, Option<Timers.Timer> nextTick) {
        return new Running(source, began, level, nextTick, port);
    }

    Running message(long at) {
        return new Running(source, began, nesting, repeat, Option.some(at));
    }

    void describe(Sink sink) {
        sink.constant(source);
        sink.lagReading(began);
        sink.number(nesting);
        sink.each(repeat, tick -> tick.describe(sink));
        sink.each(port, sink::number);
    }
}
