package org.loopspec.checker.cause;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.loopspec.Output;
import org.loopspec.Run;
import org.loopspec.Schedule;
import org.loopspec.checker.find.DefaultScheduler;
import org.loopspec.checker.replay.Replay;
import org.loopspec.checker.replay.ScheduleReader;
import org.loopspec.checker.run.Subject;
import org.loopspec.js.stop.NotModelled;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Event;
import org.loopspec.loop.time.Impossible;
import org.loopspec.loop.time.Zone;
import org.loopspec.runtime.wording.ChoiceWording;

/** A run on a zone that does as an unhurried host would, except where it is told otherwise, and lists those places. */
final class DepartingRun extends Replay {
    /** Says where a run departs. */
    interface Guide {
        /** The option to take, if not the usual one, which is given in words. */
        OptionalInt pick(Choice choice, String usual, int occurrence);

        static Guide following(Schedule schedule) {
            ScheduleReader reader = new ScheduleReader(schedule);
            return (choice, usual, occurrence) -> reader.next(choice);
        }

        static Guide making(List<Departure> departures) {
            return (choice, usual, occurrence) -> departures.stream()
                    .filter(departure -> departure.occurrence() == occurrence
                            && departure.usual().equals(usual))
                    .findFirst()
                    .map(departure -> departure.at(choice))
                    .orElse(OptionalInt.empty());
        }
    }

    private final Subject subject;
    private final Guide guide;
    private final DefaultScheduler scheduler = new DefaultScheduler(() -> 0);
    private final Map<String, Integer> occurrences = new HashMap<>();
    private final List<Departure> departures = new ArrayList<>();
    private @Nullable ScheduleReader usual;
    private @Nullable Footprints footprints;
    private int threads = ThreadPoolSize.USUAL;

    DepartingRun(Subject subject, long lag, Schedule usual, Guide guide, long allowance) {
        super(
                subject,
                Zone.start(lag, subject.options().latency().orElse(lag), true).withLedger(),
                allowance);
        this.subject = subject;
        this.guide = guide;
        this.usual = new ScheduleReader(usual);
        sampleFor(subject);
    }

    /** Has the run record what its callbacks touch. */
    Footprints record(CallbackIds ids) {
        footprints = new Footprints(vm(), ids);
        return footprints;
    }

    /** Its output, unless the bounds rule the run out or it goes on for too long. */
    Optional<Output> output() {
        try {
            return Optional.of(run()).filter(run -> run.stoppedBy().isEmpty()).map(Run::output);
        } catch (Impossible | NotModelled e) {
            return Optional.empty();
        }
    }

    /** How large a thread pool it has needed, if not the usual one. */
    int threads() {
        return threads;
    }

    List<Departure> departures() {
        return departures;
    }

    /** The schedule of the run that has been made, at the earliest times that allow it. */
    Schedule schedule() {
        return schedule(subject, ((Zone) loop().clock()).earliestTimes().moves());
    }

    @Override
    public int choose(Choice choice) {
        OptionalInt scheduled = usual == null ? OptionalInt.empty() : usual.next(choice);
        int unhurried = scheduled.orElseGet(() -> scheduler.next(choice));
        String words = ChoiceWording.of(choice, unhurried);
        int occurrence = occurrences.merge(words, 1, Integer::sum) - 1;
        int option = guide.pick(choice, words, occurrence).orElse(unhurried);
        if (option != unhurried) {
            departures.add(new Departure(words, occurrence, ChoiceWording.of(choice, option), option));
        }
        if (option != unhurried || scheduled.isEmpty()) {
            usual = null;
        }
        threads = Math.max(threads, ThreadPoolSize.neededBy(choice, option));
        scheduler.take(choice, option);
        return option;
    }

    @Override
    public boolean watchesScreen() {
        return false;
    }

    @Override
    protected boolean watchesForCycles() {
        return false;
    }

    @Override
    protected void hear(Event event) {
        super.hear(event);
        scheduler.hear(event);
        if (footprints != null) {
            footprints.hear(event);
        }
    }
}
