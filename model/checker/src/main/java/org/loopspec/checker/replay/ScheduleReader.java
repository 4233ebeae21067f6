package org.loopspec.checker.replay;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.loopspec.Refusal;
import org.loopspec.Schedule;
import org.loopspec.loop.Choice;
import org.loopspec.loop.ClockChoice;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Place;
import org.loopspec.loop.time.Times;

/** Makes the choices that a schedule names, and refuses it where it does not fit. */
public final class ScheduleReader {
    private final Schedule schedule;
    private final Times times;
    private final Set<String> kinds;
    private int used;

    public ScheduleReader(Schedule schedule) {
        this.schedule = schedule;
        this.times = new Times(schedule.moves());
        this.kinds = schedule.kinds();
    }

    public Times times() {
        return times;
    }

    /** The option for the next choice, if the schedule fits it. The schedule's times decide a choice about the clock. */
    public OptionalInt next(Choice choice) {
        for (int option = 0; choice instanceof ClockChoice clock && option < choice.size(); option++) {
            if (clock.needs(option).forAll(bound -> bound.holdsFor(times::of))) {
                return OptionalInt.of(option);
            }
        }
        if (!choice.isClock() && !kinds.contains(choice.kind())) {
            return OptionalInt.of(0);
        }
        Schedule.Pick pick =
                choice.isClock() || isUsedUp() ? null : schedule.picks().get(used++);
        return pick != null && pick.kind().equals(choice.kind()) && pick.option() < choice.size()
                ? OptionalInt.of(pick.option())
                : OptionalInt.empty();
    }

    Optional<Ending> cutAt(long steps) {
        Optional<Schedule.Cut> cut = schedule.cut();
        return cut.isPresent() && cut.get().steps() == steps
                ? Optional.of(cut.get().ending())
                : Optional.empty();
    }

    boolean isUsedUp() {
        return used == schedule.picks().size();
    }

    static Refusal misfit(long step, String reason) {
        return new Refusal(
                Refusal.Kind.SYNTAX, "the schedule stops fitting at step " + step + ": " + reason, Place.HOST);
    }
}
