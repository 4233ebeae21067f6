package org.loopspec.checker.search;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.loopspec.checker.find.Finder;
import org.loopspec.checker.replay.Witness;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.checker.untimed.UntimedProof;
import org.loopspec.explorer.Shortage;

/**
 * Looks for a run that a monitor finds in several ways by turns, each turn twice as long as the last, until one of them
 * has the answer. Turns are measured in work, so the answer is the same on any machine.
 *
 * <p>The {@link ZoneSearch} goes first, and settles a small program at once. Then come the {@link Finder}, and the proofs
 * that are cheaper than the zone search because they allow more runs: what holds of those holds of the real ones.
 */
final class Portfolio {
    private static final long FIRST_TURN = 1_000_000;

    /** Once the finder has had this part of the budget, its turns are so many times shorter than the others'. */
    private static final int FINDER_SHARE = 16;

    private static final int SLOWDOWN = 4;

    /** The search with no clock is the likeliest to finish, so its turns are so many times longer. */
    private static final int UNTIMED_SPEEDUP = 2;

    private final ProgramSpace space;
    private final Supplier<Witness> usual;
    private final ZoneSearch exact;
    private @Nullable Finder finder;

    /** The search with no clock, and then the one with unbounded lag, while each may still give a proof. */
    private @Nullable UntimedProof untimed;

    private @Nullable ZoneSearch unbounded;

    private long workOfOthers;
    private Optional<Witness> witness = Optional.empty();
    private OptionalInt provedWith = OptionalInt.empty();

    private Portfolio(ProgramSpace space, Supplier<Witness> usual) {
        this.space = space;
        this.usual = usual;
        this.exact = new ZoneSearch(space);
    }

    /** With {@code mayHold} false, such a run is known to exist at some greater lag, so no cheaper proof is tried. */
    static Finding search(ProgramSpace space, Supplier<Witness> usual, boolean mayHold) {
        Portfolio portfolio = new Portfolio(space, usual);
        portfolio.run(mayHold);
        return portfolio.finding();
    }

    private void run(boolean mayHold) {
        exact.search().advanceBy(1);
        exact.search().advanceBy(FIRST_TURN);
        if (exact.search().isOver() && !ranOutOfBudget()) {
            return;
        }
        untimed = mayHold ? new UntimedProof(space) : null;
        long turn = FIRST_TURN;
        do {
            find(turn);
            prove(turn);
            if (!hasAnswer()) {
                exact.search().advanceBy(untimed == null || untimed.ignoresAnOrder() ? turn : turn / SLOWDOWN);
            }
            turn = Math.min(2 * turn, space.budget().work() / FINDER_SHARE + 1);
        } while (!hasAnswer()
                && (!exact.search().isOver() || (untimed != null && ranOutOfBudget()))
                && !stopsForBudget());
    }

    private boolean ranOutOfBudget() {
        Optional<Shortage> shortage = exact.search().shortage();
        return exact.search().graph().size() > 1
                && exact.search().pathToGoal().isEmpty()
                && (shortage.equals(Optional.of(Shortage.STATES)) || shortage.equals(Optional.of(Shortage.STEPS)));
    }

    private boolean stopsForBudget() {
        if (work() > space.budget().work() + space.budget().work() / 4) {
            exact.search().stop(exact.search().shortage().orElse(Shortage.STEPS));
            return true;
        }
        return false;
    }

    private boolean isWanted() {
        return space.subject()
                .supervisor()
                .review(exact.search().graph().size())
                .isEmpty();
    }

    private void find(long turn) {
        if (finder == null) {
            finder = new Finder(space, usual.get().schedule());
        }
        boolean hadItsShare = finder.work() > Math.min(space.budget().work(), Finder.AMPLE_WORK) / FINDER_SHARE;
        long until = finder.work() + (hadItsShare ? turn / SLOWDOWN : turn);
        while (finder.found().isEmpty() && finder.work() < until && isWanted()) {
            finder.step(until - finder.work());
        }
        witness = finder.found();
    }

    private void prove(long turn) {
        if (untimed != null && !hasAnswer() && untimed.advanceBy(UNTIMED_SPEEDUP * turn)) {
            witness = untimed.witness();
            provedWith = untimed.isProof() ? OptionalInt.of(untimed.states()) : provedWith;
            workOfOthers += untimed.work();
            untimed = null;
            unbounded = space.zone().mindsLag() ? new ZoneSearch(space.unbounded()) : null;
        }
        if (unbounded != null && !hasAnswer() && unbounded.search().advanceBy(turn)) {
            provedWith = unbounded.isProof()
                    ? OptionalInt.of(unbounded.search().graph().size())
                    : provedWith;
            workOfOthers += unbounded.search().work();
            unbounded = null;
        }
    }

    private boolean hasAnswer() {
        return witness.isPresent() || provedWith.isPresent();
    }

    private long work() {
        return exact.search().work()
                + workOfOthers
                + (untimed == null ? 0 : untimed.work())
                + (finder == null ? 0 : finder.work())
                + (unbounded == null ? 0 : unbounded.search().work());
    }

    private Finding finding() {
        if (hasAnswer()) {
            int states = provedWith.orElse(exact.search().graph().size());
            return new Finding(witness, Optional.empty(), states, work(), OptionalInt.empty(), 0);
        }
        Finding found = exact.finding();
        return finder == null || found.shortage().isEmpty()
                ? new Finding(found.witness(), found.shortage(), found.states(), work(), OptionalInt.empty(), 0)
                : new Finding(
                        found.witness(),
                        found.shortage(),
                        found.states(),
                        work(),
                        finder.coveredDepartures(),
                        finder.randomRuns());
    }
}
