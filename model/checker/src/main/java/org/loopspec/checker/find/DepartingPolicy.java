package org.loopspec.checker.find;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.loopspec.Schedule;
import org.loopspec.checker.replay.ScheduleReader;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopChoice;

/** Follows the usual run up to a first departure, and from there a {@link DefaultScheduler}, apart from further departures. */
final class DepartingPolicy implements Policy {
    /** A choice after the last departure, at which another run could depart. */
    record Opening(int choice, int size, int taken, boolean canPostpone) {}

    private final DefaultScheduler scheduler = new DefaultScheduler(() -> 0);
    private final @Nullable Departure last;
    private final long postponement;
    private final List<Opening> openings = new ArrayList<>();
    private @Nullable ScheduleReader usual;
    private int position;

    DepartingPolicy(Schedule usual, @Nullable Departure last, long postponement) {
        this.usual = new ScheduleReader(usual);
        this.last = last;
        this.postponement = postponement;
    }

    @Override
    public int choose(Choice choice) {
        OptionalInt scheduled = usual == null ? OptionalInt.empty() : usual.next(choice);
        int option = scheduled.isPresent() ? scheduled.getAsInt() : scheduler.next(choice);
        LoopChoice.Contender contender = Departure.contender(choice, option);
        Departure here = last;
        while (here != null && here.choice() > position) {
            here = here.earlier();
        }
        boolean departs = here != null && here.choice() == position;
        if (here != null && departs) {
            if (here.option() == Departure.POSTPONE && contender != null) {
                scheduler.delay(contender, postponement);
            }
            option = here.option() == Departure.POSTPONE ? scheduler.next(choice) : here.option();
        } else if (last == null || last.choice() < position) {
            openings.add(new Opening(position, choice.size(), option, contender != null));
        }
        usual = departs || scheduled.isEmpty() ? null : usual;
        position++;
        scheduler.take(choice, option);
        return option;
    }

    @Override
    public void hear(Event event) {
        scheduler.hear(event);
    }

    @Nullable
    Departure last() {
        return last;
    }

    List<Opening> openings() {
        return openings;
    }
}
