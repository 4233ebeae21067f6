package org.loopspec.counterexamples.story;

import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.loopspec.Step;
import org.loopspec.Trace;
import org.loopspec.browser.dom.render.Screen;
import org.loopspec.counterexamples.Phrases;
import org.loopspec.js.Site;
import org.loopspec.loop.ClockChoice;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.Place;
import org.loopspec.loop.time.Times;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.WallClock;
import org.loopspec.runtime.web.events.Dispatch;
import org.loopspec.runtime.wording.ChoiceWording;

/** Turns the events of a trace into scenes and beats. */
final class Narrator {
    private static final int MOST_BEATS = 100_000;

    /** A computation is followed for so many lines, and then skipped up to its next effect. */
    private static final int MOST_LINES_IN_A_ROW = 60;

    private static final int MOST_ALTERNATIVES = 3;

    private final Trace trace;
    private final Names names;
    private final Optional<Times> times;
    private final Queues queues;

    /** Only a trace with frames can tell that a job ran none of the program. */
    private final boolean hasFrames;

    private final List<Beat> beats = new ArrayList<>();
    private io.vavr.collection.List<String> frames = io.vavr.collection.List.empty();
    private final Deque<Place> callers = new ArrayDeque<>();
    private SortedMap<Integer, Event.Suspended> suspended = TreeMap.empty();
    private Place place = Place.HOST;
    private String running = "";
    private int step;
    private long millis;
    private int told;
    private int linesInARow;

    /** Where the running callback's call is among the beats, and whether it has entered the program's code. */
    private int call;

    private boolean ranProgram;
    private boolean matters;

    Narrator(Trace trace, Names names, Optional<Times> times) {
        this.times = times;
        this.trace = trace;
        this.names = names;
        this.queues = new Queues(names);
        this.hasFrames = trace.events().stream().anyMatch(Event.FramePushed.class::isInstance);
    }

    Story tell() {
        List<Scene> scenes = new ArrayList<>();
        while (step < trace.steps().size() && told < MOST_BEATS) {
            scenes.add(scene());
        }
        return new Story(
                trace,
                names,
                scenes,
                queues.titles(),
                told < MOST_BEATS && trace.stoppedBy().isEmpty());
    }

    private Scene scene() {
        List<Step> steps = trace.steps();
        int first = step;
        Step opening = steps.get(first);
        boolean calls = opening.after().stack().nonEmpty();
        LoopState during =
                calls || first == 0 ? opening.after() : steps.get(first - 1).after();
        beats.clear();
        matters = false;
        do {
            take(steps.get(step++));
        } while (step < steps.size() && steps.get(step - 1).after().stack().nonEmpty());
        // A run that stops within a callback stops because of it.
        matters |= steps.get(step - 1).after().stack().nonEmpty();
        if (beats.isEmpty()) {
            add(Beat.Kind.RULE, "", "", "");
        }
        return new Scene(first + 1, step, during.phase(), opening.rule(), !matters, List.copyOf(beats));
    }

    private void take(Step taken) {
        long elapsed = taken.millis() - millis;
        // The time within a callback is not known, only that at its end.
        millis = running.isEmpty() ? taken.millis() : millis;
        for (Event event : taken.events()) {
            if (told >= MOST_BEATS) {
                return;
            }
            if (event instanceof Event.ClockRead read && read.waited() && elapsed > 0) {
                millis = taken.millis();
                note((running.isEmpty() ? "the loop waits for " : "busy for ") + elapsed + " ms");
                elapsed = 0;
            }
            hearQueues(event, taken.after());
            hearStack(event);
            hearEffects(event);
        }
        millis = taken.millis();
        queues.follow(taken.after());
    }

    /** What the host queues and calls for its own ends, such as an event with no listener, matters only by its effects. */
    private void hearQueues(Event event, LoopState after) {
        if (event instanceof Event.Queued queued && Queues.shows(queued.lane())) {
            queues.add(queued.lane(), queued.callback());
            matters |= isOwn(queued.callback().label().place());
            add(Beat.Kind.QUEUE, queued.lane().title(), names.of(queued.callback()), "");
        } else if (event instanceof Event.TimerSet set && times.isPresent()) {
            queues.setDue(
                    set.callback(),
                    times.get().of(set.due().reading()) + set.due().offset());
            amendLast(beat -> beat.kind() == Beat.Kind.QUEUE ? beat.withQueues(queues.view()) : beat);
        } else if (event instanceof Event.Cancelled cancelled) {
            queues.remove(cancelled.lane(), cancelled.callback());
            tell(Beat.Kind.CANCEL, cancelled.lane().title(), names.of(cancelled.callback()), "");
        } else if (event instanceof Event.Called called) {
            boolean waited = queues.remove(called.lane(), called.callback())
                    || (step == 1 && Queues.lists(after, called.lane()));
            Place origin = called.callback().label().place();
            matters |= waited && (origin.isKnown() ? isOwn(origin) : after.isDraining());
            running = names.of(called.callback());
            place = called.callback().label().place();
            ranProgram = !hasFrames;
            call = beats.size();
            add(Beat.Kind.CALL, waited ? called.lane().title() : "", running, "");
        } else if (event instanceof Event.Returned returned) {
            String purpose = HiddenJobs.explain(returned.callback().label(), ranProgram);
            if (!purpose.isEmpty()) {
                beats.set(call, beats.get(call).withAside(purpose));
            }
            frames = io.vavr.collection.List.empty();
            callers.clear();
            if (returned.threw()) {
                note("it throws, and nothing catches the error");
            }
            running = "";
            place = Place.HOST;
        }
    }

    /** A job that a library queues for itself matters only if it calls the program, or has an effect. */
    private static boolean isOwn(Place place) {
        return place.isKnown() && !Site.isLibrary(place.file());
    }

    private void hearStack(Event event) {
        if (event instanceof Event.FramePushed frame) {
            callers.push(place);
            frames = frames.prepend(frame.function());
            place = frame.place();
            ranProgram = true;
            matters |= frame.place().isKnown();
        } else if (event instanceof Event.FramePopped && frames.nonEmpty()) {
            frames = frames.tail();
            Place caller = callers.pop();
            place = frames.isEmpty() ? place : caller;
        } else if (event instanceof Event.LineReached line) {
            place = line.place();
            detail("");
        } else if (event instanceof Event.Suspended wait && wait.place().isKnown()) {
            suspended = suspended.put(wait.ticket(), wait);
            place = wait.place();
            detail(wait.function() + " waits at its await");
        } else if (event instanceof Event.Resumed resumed) {
            suspended = suspended.remove(resumed.ticket());
        }
    }

    private void hearEffects(Event event) {
        if (event instanceof Event.Printed printed) {
            ranProgram = true;
            place = printed.place().isKnown() ? printed.place() : place;
            tell(printed.output() == Event.Output.STDOUT ? Beat.Kind.STDOUT : Beat.Kind.STDERR, "", printed.text(), "");
        } else if (event instanceof Event.Chose chose) {
            tell(
                    Beat.Kind.CHOICE,
                    "",
                    ChoiceWording.of(chose),
                    chose.choice().isClock() && chose.choice().size() == 2 ? "" : alternatives(chose));
            times.ifPresent(known -> amendLast(beat -> beat.withReason(tooEarly(chose, known))));
        } else if (event instanceof Event.Referenced referenced) {
            note("the " + names.of(referenced.callback()) + (referenced.referenced() ? " keeps" : " no longer keeps")
                    + " the loop alive");
        } else if (event instanceof Event.Noted noted) {
            switch (noted.topic()) {
                case Screen.TOPIC -> tell(Beat.Kind.PAINT, "", noted.text(), "");
                case Dispatch.TOPIC -> nameListener(noted.text());
                case "promise" -> detail("a promise is " + noted.text());
                case Embedding.ASSUMED -> detail("it is assumed: " + noted.text());
                case WallClock.NOT_YET -> detail(noted.text());
                default -> note(noted.topic() + ": " + noted.text());
            }
        } else if (event instanceof Event.Ended ended) {
            boolean rests = trace.steps().get(step - 1).after().isBetweenTasks()
                    && ended.ending().hasStatus();
            tell(Beat.Kind.END, "", rests ? "has nothing left to do" : Phrases.ending(ended.ending()), "");
        }
    }

    /** One task calls the listeners of several events, each in a step of its own, so the call is named for its listener. */
    private void nameListener(String listener) {
        if (frames.isEmpty() && !running.isEmpty() && !ranProgram) {
            beats.set(call, beats.get(call).withText(listener));
        } else {
            detail("calls " + listener);
        }
    }

    private static String alternatives(Event.Chose chose) {
        int others = chose.choice().size() - 1;
        String named = IntStream.rangeClosed(0, others)
                .filter(option -> option != chose.option())
                .limit(MOST_ALTERNATIVES)
                .mapToObj(option -> ChoiceWording.of(chose.choice(), option))
                .collect(Collectors.joining("; or "));
        return others > MOST_ALTERNATIVES ? named + "; or " + (others - MOST_ALTERNATIVES) + " more" : named;
    }

    /** A choice about the clock that says "not yet" keeps a later reading below a deadline set from an earlier one. */
    private static String tooEarly(Event.Chose chose, Times times) {
        if (!(chose.choice() instanceof ClockChoice choice)) {
            return "";
        }
        return choice.options()
                .get(chose.option())
                .bounds()
                .find(bound -> bound.left().index() > bound.right().index())
                .map(bound -> "the clock was read at " + times.of(bound.left()) + " ms, and the deadline is at "
                        + (times.of(bound.right()) + bound.most() + 1) + " ms")
                .getOrElse("");
    }

    private void amendLast(UnaryOperator<Beat> change) {
        if (!beats.isEmpty()) {
            beats.set(beats.size() - 1, change.apply(beats.get(beats.size() - 1)));
        }
    }

    private void note(String text) {
        tell(Beat.Kind.NOTE, "", text, "");
    }

    private void detail(String text) {
        if (linesInARow++ < MOST_LINES_IN_A_ROW) {
            add(Beat.Kind.DETAIL, "", text, "");
        }
    }

    private void tell(Beat.Kind kind, String lane, String text, String aside) {
        matters = true;
        add(kind, lane, text, aside);
    }

    /** A line that does something needs no beat of its own for being reached. */
    private void add(Beat.Kind kind, String lane, String text, String aside) {
        Beat beat =
                new Beat(kind, step, millis, place, running, frames, lane, text, aside, "", queues.view(), suspended);
        Beat last = beats.isEmpty() ? null : beats.get(beats.size() - 1);
        if (last != null
                && last.kind() == Beat.Kind.DETAIL
                && last.text().isEmpty()
                && last.place().equals(place)
                && last.frames().size() == frames.size()) {
            beats.remove(beats.size() - 1);
            told--;
        }
        linesInARow = kind == Beat.Kind.DETAIL ? linesInARow : 0;
        beats.add(beat);
        told++;
    }
}
