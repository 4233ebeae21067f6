package org.loopspec.conformance;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.Schedule;
import org.loopspec.Trace;
import org.loopspec.loop.BindingChoice;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.LoopChoice;
import org.loopspec.loop.node.Point;
import org.loopspec.loop.node.TimerOperations;
import org.loopspec.loop.time.Times;
import org.loopspec.runtime.engine.Randomness;
import org.loopspec.runtime.engine.WallClock;
import org.loopspec.runtime.usual.Usual;
import org.loopspec.runtime.wording.ChoiceWording;

/**
 * A run of the model as times at the points where real Node can be held up. The points are named in points.js.
 *
 * @param diskSteps the order of file operations, as disk.js reads it
 * @param randoms the values of {@code Math.random()}, as JavaScript
 * @param fakes what the {@code loopspec} module does
 * @param obstacles what the run needs that no pause can bring about
 */
public record Timetable(
        List<Stop> stops, List<String> diskSteps, List<String> randoms, Fakes fakes, List<String> obstacles) {
    /**
     * The program is not to pass a point before so many milliseconds.
     *
     * @param pause how much of that is not time that passes by itself
     */
    public record Stop(String point, long millis, long pause, String reason) {}

    static Timetable of(Trace trace, Schedule schedule, boolean isUsual) {
        Walk walk = new Walk(new Times(schedule.moves()), isUsual);
        List<Event> events = trace.events();
        Set<Integer> timerStarts = new HashSet<>();
        for (Event event : events) {
            if (event instanceof Event.TimerSet set) {
                timerStarts.add(set.due().reading().index());
            }
        }
        for (Event event : events) {
            walk.take(event, timerStarts);
        }
        List<String> diskSteps = walk.disk.steps(walk.stops.keySet());
        if (!diskSteps.isEmpty()
                && !isUsual
                && schedule.host().nodeVersion() >= 26
                && events.stream().anyMatch(Timetable::isWholeFileJob)) {
            walk.obstacles.add("the order of whole files that are read or written, which Node 26 does in one job");
        }
        if (schedule.moves().stream().anyMatch(Times.Move::wallAhead)) {
            walk.obstacles.add("Date.now() ticks over before the clock of the timers does");
        }
        return new Timetable(
                List.copyOf(walk.stops.values()),
                diskSteps,
                walk.randoms,
                Fakes.of(events),
                List.copyOf(walk.obstacles));
    }

    Timetable withObstacle(String obstacle) {
        List<String> all = new ArrayList<>(obstacles);
        all.add(obstacle);
        return new Timetable(stops, diskSteps, randoms, fakes, all);
    }

    private static boolean isWholeFileJob(Event event) {
        return event instanceof Event.Queued queued
                && queued.callback().label().kind().matches("fs\\..*(read|write|append)File.*");
    }

    /** Follows a trace, keeping count of the points as the real run will. */
    private static final class Walk {

        private final Times times;
        private final boolean isUsual;
        private final Map<String, Stop> stops = new LinkedHashMap<>();
        private final DiskOrder disk = new DiskOrder();
        private final List<String> randoms = new ArrayList<>();
        private final Set<String> obstacles = new LinkedHashSet<>();
        private final Map<String, Integer> counts = new HashMap<>();
        private final Map<Callback, Long> timers = new HashMap<>();
        private String anchor = "start";
        private int readings;
        private int depth;
        private long now;
        private boolean spun;
        private boolean precedesAlarm;
        private boolean setsTheAlarm;

        /** A point after the latest reading, at which a pause can move the next one; or null. */
        private @Nullable String open;

        private String openWords = "";

        Walk(Times times, boolean isUsual) {
            this.isUsual = isUsual;
            this.times = times;
        }

        void take(Event event, Set<Integer> timerStarts) {
            disk.take(event);
            if (event instanceof Event.Fired fired) {
                setsTheAlarm =
                        fired.rule().point() == Point.TIMER_PASS || fired.rule().point() == Point.TIMER_LIST;
            } else if (event instanceof Event.Called called) {
                depth++;
                timers.remove(called.callback());
                if (Fakes.isCounted(called)) {
                    opens(
                            count("callback"),
                            "in the " + called.callback().label().text());
                    disk.reach(anchor);
                } else {
                    disk.nameOf(called.callback())
                            .ifPresent(trip -> opens(
                                    arrive(trip),
                                    "as " + called.callback().label().text() + " calls back"));
                }
            } else if (event instanceof Event.TimerSet set) {
                timers.put(set.callback(), times.of(set.due().reading()) + set.delay());
            } else if (event instanceof Event.Cancelled cancelled) {
                timers.remove(cancelled.callback());
            } else if (event instanceof Event.Queued queued
                    && queued.callback().label().kind().startsWith("fetch")) {
                obstacles.add("fetch gets its canned response; the copy asks the real server");
            } else if (event instanceof Event.Returned) {
                depth--;
            } else if (event instanceof Event.Printed printed && printed.output() == Event.Output.STDOUT) {
                opens(count("print"), "at the " + new Label("print", "", printed.place()).text());
            } else if (event instanceof Event.ClockRead read) {
                read(read, depth > 0 && timerStarts.contains(read.reading().index()));
            } else if (event instanceof Event.Noted noted && noted.topic().equals(Randomness.TOPIC)) {
                randoms.add(noted.text());
            } else if (event instanceof Event.Sampled sampled && !sampled.what().equals("Math.random()")) {
                obstacles.add("the model picked " + sampled.what());
            } else if (event instanceof Event.Chose chose && !isUsual && isOutOfReach(chose)) {
                obstacles.add(ChoiceWording.of(chose));
            }
        }

        private static boolean isOutOfReach(Event.Chose chose) {
            Choice choice = chose.choice();
            int usual = Usual.option(choice);
            if (choice instanceof LoopChoice.NextIo io) {
                // A file operation can be held back, and one that would not be done in time can be waited for.
                int decisive = usual < io.count() ? usual : chose.option();
                return chose.option() != usual
                        && !DiskOrder.isFileTrip(io.request(decisive).callback())
                        && !Fakes.isAnyTime(io.request(decisive).callback());
            }
            return chose.option() != usual
                    && !choice.isClock()
                    && !(choice instanceof BindingChoice.RandomValue
                            || choice instanceof BindingChoice.OneOf
                            || choice instanceof BindingChoice.Race);
        }

        private void read(Event.ClockRead read, boolean startsTimer) {
            long time = times.of(read.reading());
            String reader = new Label(read.site().what(), "", read.site().place()).text();
            if (read.site().what().equals(WallClock.BUSY_WAIT)) {
                spun = true;
            } else if (startsTimer) {
                stop(count("timer"), time, "before " + reader);
                opens(anchor + ", done", "after " + reader);
            } else if (WallClock.isReadAt(read.site()) && !spun) {
                String point = anchor + ", clock " + ++readings;
                if (time > now) {
                    stop(point, time, "before " + reader);
                }
                opens(point + ", done", "after " + reader);
            } else if (read.waited()) {
                // A long sleep ends anywhere in its millisecond. One that begins in the one before ends early in it.
                time = Math.min(time, firstDue());
                if (open != null && time - 1 > now) {
                    now = time - 1;
                    stop(open, now, openWords);
                }
            } else if (read.site().equals(TimerOperations.PHASE)) {
                timersLook(time);
            } else {
                // Nothing is decided by this reading, so a pause before it can be left to a later point.
                return;
            }
            now = Math.max(now, time);
        }

        /** Node sets its alarm at least 1 ms ahead, so a pause before it does that must end 1 ms early. */
        private void timersLook(long time) {
            long until = precedesAlarm ? time - 1 : time;
            if (open != null && until > now) {
                stop(open, until, openWords);
            }
            precedesAlarm |= setsTheAlarm;
        }

        /** When a sleeping loop wakes by itself. */
        private long firstDue() {
            return timers.values().stream().min(Long::compare).orElse(Long.MAX_VALUE);
        }

        private String count(String kind) {
            return arrive(kind + " " + counts.merge(kind, 1, Integer::sum));
        }

        private String arrive(String point) {
            readings = 0;
            spun = false;
            anchor = point;
            return anchor;
        }

        private void opens(String point, String words) {
            open = point;
            openWords = words;
            precedesAlarm = false;
        }

        private void stop(String point, long time, String reason) {
            long earlier = stops.containsKey(point) ? stops.get(point).pause : 0;
            stops.put(point, new Stop(point, time, stops.isEmpty() ? 0 : earlier + Math.max(0, time - now), reason));
        }
    }
}
