package org.loopspec.loop;

import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.Locale;
import org.loopspec.loop.time.ConcreteClock;

/** One run of a {@link Scenario}: the state after each step, and all the events. */
public record Played(List<LoopState> states, List<Event> events) {
    <E extends Event> List<E> all(Class<E> type) {
        return events.filter(type::isInstance).map(type::cast);
    }

    /** What the jobs noted, and the ending unless it is a clean exit. */
    public String log() {
        Ending ending = all(Event.Ended.class).single().ending();
        String end = ending.kind().name().toLowerCase(Locale.ROOT) + (ending.hasStatus() ? ":" + ending.status() : "");
        List<String> notes = all(Event.Noted.class).map(Event.Noted::text);
        return (ending.equals(Ending.exited(0)) ? notes : notes.append(end)).mkString(" ");
    }

    /** Each note with the microsecond of the latest reading before it. */
    public String timeline() {
        List<String> notes = List.empty();
        long micros = 0;
        for (Event event : events) {
            micros = event instanceof Event.ClockRead read ? read.reading().micros() : micros;
            notes = event instanceof Event.Noted note ? notes.append(note.text() + "@" + micros) : notes;
        }
        return notes.mkString(" ");
    }

    /** The wording of each option that was taken in choices of one kind. */
    public List<String> chose(Policies policies, String kind) {
        return all(Event.Chose.class)
                .filter(chose -> chose.choice().kind().equals(kind))
                .map(chose -> policies.wording(chose.choice(), chose.option()));
    }

    public List<String> rules() {
        return all(Event.Fired.class).map(fired -> fired.rule().name());
    }

    /** What happened to the callbacks of this name. */
    public String story(String name) {
        return events.flatMap(event ->
                        told(event).filter(told -> told._1.label().name().equals(name)))
                .map(Tuple2::_2)
                .mkString(", ");
    }

    private static Option<Tuple2<Callback, String>> told(Event event) {
        if (event instanceof Event.Queued e) {
            return Option.some(Tuple.of(e.callback(), "joins " + e.lane().title()));
        } else if (event instanceof Event.Cancelled e) {
            return Option.some(Tuple.of(e.callback(), "leaves " + e.lane().title()));
        } else if (event instanceof Event.Called e) {
            return Option.some(Tuple.of(e.callback(), "called from " + e.lane().title()));
        } else if (event instanceof Event.Returned e) {
            return Option.some(Tuple.of(e.callback(), e.threw() ? "throws" : "returns"));
        } else if (event instanceof Event.Referenced e) {
            return Option.some(Tuple.of(e.callback(), e.referenced() ? "ref" : "unref"));
        } else if (event instanceof Event.TimerSet e) {
            return Option.some(Tuple.of(e.callback(), (e.repeats() ? "every " : "after ") + e.delay()));
        }
        return Option.none();
    }

    /** The first state in which the job of this name is on the stack. */
    public LoopState calling(String name) {
        return states.find(
                        state -> state.stack().exists(job -> job.label().name().equals(name)))
                .get();
    }

    /** The lanes in which something waits as the job of this name is called. */
    public String lanesAt(String name) {
        return calling(name)
                .lanes()
                .filter(lane -> lane.callbacks().nonEmpty())
                .map(lane -> lane.lane().title() + ": "
                        + lane.callbacks().map(job -> job.label().name()).mkString(" "))
                .mkString("; ");
    }

    /** The lag of a run on a concrete clock. */
    public long lag() {
        return ((ConcreteClock) states.last().clock()).lag();
    }
}
