package org.loopspec.counterexamples.story;

import io.vavr.collection.SortedMap;
import java.util.List;
import java.util.Locale;
import org.loopspec.loop.Event;
import org.loopspec.loop.Place;

/**
 * One thing that happens in a run, and what there is to see just after it.
 *
 * @param step the step of the trace that it belongs to, from 1
 * @param place the running line; for a call, the line that scheduled the callback
 * @param running the callback on the stack, or the empty string
 * @param frames the program's functions on the stack, innermost first
 * @param lane the queue that a callback enters or leaves, or the empty string
 * @param text the callback's name, the printed text, the option taken, or a remark
 * @param aside the options not taken, or what a hidden job is for; usually empty
 * @param reason why a choice about the clock goes this way; usually empty
 * @param queues what waits, for each queue that is not empty
 * @param suspended the functions that wait at an {@code await}
 */
public record Beat(
        Kind kind,
        int step,
        long millis,
        Place place,
        String running,
        io.vavr.collection.List<String> frames,
        String lane,
        String text,
        String aside,
        String reason,
        List<Waiting> queues,
        SortedMap<Integer, Event.Suspended> suspended) {

    /** What sort of thing happens. */
    public enum Kind {
        /** The loop calls a callback. */
        CALL,
        QUEUE,
        CANCEL,
        STDOUT,
        STDERR,
        CHOICE,
        PAINT,
        NOTE,
        END,
        /** The program reaches a line, or settles a promise. */
        DETAIL,
        /** A rule fires, and nothing else is to be said. */
        RULE;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Whether a short account of the run includes it. */
    public boolean matters() {
        return kind != Kind.DETAIL && kind != Kind.RULE;
    }

    public boolean prints() {
        return kind == Kind.STDOUT || kind == Kind.STDERR;
    }

    /** What happens, in a few words. */
    public String sentence() {
        return switch (kind) {
            case CALL -> "calls " + text + (lane.isEmpty() ? "" : " from " + lane);
            case QUEUE -> "queues " + text + " in " + lane;
            case CANCEL -> "removes " + text + " from " + lane;
            case STDOUT, STDERR -> "prints " + text;
            case PAINT -> "on screen: " + text;
            case CHOICE, NOTE, END, DETAIL, RULE -> text;
        };
    }

    /** The aside as a clause that follows the sentence, or the empty string. */
    public String remark() {
        return aside.isEmpty() ? "" : (kind == Kind.CHOICE ? "or: " : "hidden job: ") + aside;
    }

    Beat withAside(String other) {
        return new Beat(kind, step, millis, place, running, frames, lane, text, other, reason, queues, suspended);
    }

    Beat withText(String other) {
        return new Beat(kind, step, millis, place, running, frames, lane, other, aside, reason, queues, suspended);
    }

    Beat withQueues(List<Waiting> other) {
        return new Beat(kind, step, millis, place, running, frames, lane, text, aside, reason, other, suspended);
    }

    Beat withReason(String other) {
        return new Beat(kind, step, millis, place, running, frames, lane, text, aside, other, queues, suspended);
    }
}
