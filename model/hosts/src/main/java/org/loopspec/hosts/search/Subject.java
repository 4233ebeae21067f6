package org.loopspec.hosts.search;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.loopspec.Options;
import org.loopspec.Schedule;
import org.loopspec.explorer.Budget;
import org.loopspec.explorer.Supervisor;
import org.loopspec.hosts.engine.Machine;
import org.loopspec.loop.time.Times;
import org.loopspec.loop.time.Zone;

/**
 * A program on a host, with the options of one question about it.
 *
 * @param hash what its schedules call the program
 * @param keepsOrigin whether zones know the time since the start
 */
public record Subject(Machine machine, String hash, Options options, Supervisor supervisor, boolean keepsOrigin) {
    private static final int DEFAULT_STATES = 2_000_000;
    private static final long DEFAULT_WORK = 1_000_000_000;

    public Subject keepingOrigin() {
        return new Subject(machine, hash, options, supervisor, true);
    }

    long lag() {
        return options.lag().orElse(Zone.ANY_LAG);
    }

    Budget budget() {
        OptionalInt states = options.budgets().states();
        return states.isPresent()
                ? new Budget(states.getAsInt(), Long.MAX_VALUE / 2)
                : new Budget(DEFAULT_STATES, DEFAULT_WORK);
    }

    Schedule schedule(List<Times.Move> moves, List<Schedule.Pick> picks, Optional<Schedule.Cut> cut) {
        return new Schedule(options.host(), hash, moves, picks, cut);
    }
}
