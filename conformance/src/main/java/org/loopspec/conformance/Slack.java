package org.loopspec.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.loopspec.Loopspec;
import org.loopspec.Options;
import org.loopspec.Output;
import org.loopspec.Refusal;
import org.loopspec.Schedule;
import org.loopspec.loop.time.Times;

/**
 * A schedule of least lag spreads its waiting over many turns and makes each wait just long enough, which leaves a real
 * machine no slack. This changes its times as far as the model still gives the output.
 */
record Slack(Loopspec program, Output output) {
    private static final int MOST_LOOSENED = 200;
    private static final int MOST_WIDENED = 20;
    private static final List<Integer> MARGINS = List.of(16, 4, 1);
    /** A longer wait may spare the loop a turn, and so this many readings of the clock. */
    private static final int MOST_SPARED = 8;

    Schedule givenTo(Schedule tight) {
        return loosened(widened(loosened(inStep(tight))));
    }

    /** No pause can make the program's clock tick before the loop's, so both are made to tick. */
    private Schedule inStep(Schedule tight) {
        List<Times.Move> moves = new ArrayList<>();
        for (Times.Move move : tight.moves()) {
            moves.add(new Times.Move(move.index(), move.millis() + (move.wallAhead() ? 1 : 0), false));
        }
        return moves.equals(tight.moves()) ? tight : moved(tight, moves).orElse(tight);
    }

    /** Leaves out each move of the clock that is not needed. */
    private Schedule loosened(Schedule tight) {
        Schedule schedule = tight;
        for (Times.Move move : tight.moves().stream().limit(MOST_LOOSENED).toList()) {
            List<Times.Move> fewer = new ArrayList<>(schedule.moves());
            fewer.remove(move);
            schedule = moved(schedule, fewer).orElse(schedule);
        }
        return schedule;
    }

    /** Makes each move later by a margin, if twice that margin would do too. */
    private Schedule widened(Schedule tight) {
        Schedule schedule = tight;
        for (int move = 0; move < Math.min(MOST_WIDENED, tight.moves().size()); move++) {
            for (int margin : MARGINS) {
                Optional<Schedule> wider = delayed(schedule, move, margin);
                if (wider.isPresent() && delayed(schedule, move, 2 * margin).isPresent()) {
                    schedule = wider.get();
                    break;
                }
            }
        }
        return schedule;
    }

    /** The schedule with one move, and all that follow, later by so much. */
    private Optional<Schedule> delayed(Schedule schedule, int first, int millis) {
        return IntStream.rangeClosed(0, MOST_SPARED)
                .mapToObj(spared -> moved(schedule, delayed(schedule.moves(), first, millis, spared)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private static List<Times.Move> delayed(List<Times.Move> moves, int first, int millis, int spared) {
        List<Times.Move> later = new ArrayList<>(moves.subList(0, first));
        int earliest = moves.get(first).index();
        for (Times.Move move : moves.subList(first, moves.size())) {
            int index = Math.max(earliest, move.index() - spared);
            later.add(new Times.Move(index, move.millis() + millis, move.wallAhead()));
            earliest = index + 1;
        }
        return later;
    }

    /** The schedule with other moves, if it still gives the output. */
    private Optional<Schedule> moved(Schedule schedule, List<Times.Move> moves) {
        Schedule other = new Schedule(schedule.host(), schedule.program(), moves, schedule.picks(), schedule.cut());
        try {
            Output given =
                    program.withLag(Options.LONGEST).run(other, event -> {}).output();
            return given.equals(output) ? Optional.of(other) : Optional.empty();
        } catch (Refusal doesNotFit) {
            return Optional.empty();
        }
    }
}
