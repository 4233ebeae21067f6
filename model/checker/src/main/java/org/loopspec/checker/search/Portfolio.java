package org.loopspec.checker.search;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.loopspec.checker.find.Finder;
import org.loopspec.checker.replay.Witness;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.checker.untimed.RangeProof;
import org.loopspec.checker.untimed.UnreducedProof;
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
    private static final long FIRST_TURN = 100_000;

    /** So much work is a fair try for the zone search, which settles most small programs with it, and for intervals. */
    private static final long FAIR_WORK = 1_000_000;

    /** Each proof loads a large program anew, so the finder is first given at least so much work. */
    private static final long FIRST_TURN_IF_LARGE = 1_000_000;

    /** No turn is longer than this part of the budget. */
    private static final int LONGEST_TURN = 32;

    /** A way that has had a fair try gets turns that are so many times shorter. */
    private static final int SLOWDOWN = 4;

    /** So many runs are a fair try for the finder. */
    private static final int FAIR_RUNS = 400;

    /** The search with no clock is the likeliest to finish, so its turns are so many times longer. */
    private static final int UNTIMED_SPEEDUP = 2;

    /** Where its reduction gains nothing, the same search without it gets nearly all the work. */
    private static final int UNREDUCED_SPEEDUP = 6;

    /** A unit of work takes many times longer in a large program, so it gets a part of the default budget. */
    private static final int LARGE_PROGRAMS_PART = 16;

    private final ProgramSpace space;
    private final Supplier<Witness> usual;
    private final ZoneSearch exact;
    private @Nullable Finder finder;

    /** The search with no clock, and then the one with unbounded lag, while each may still give a proof. */
    private @Nullable UntimedProof untimed;

    private @Nullable RangeProof ranges;
    private @Nullable UnreducedProof unreduced;
    private boolean triedRanges;
    private boolean triedUnreduced;

    private @Nullable ZoneSearch unbounded;

    private long budget;
    private long workOfOthers;
    private Optional<Witness> witness = Optional.empty();
    private OptionalInt provedWith = OptionalInt.empty();

    private Portfolio(ProgramSpace space, Supplier<Witness> usual) {
        this.space = space;
        this.usual = usual;
        this.exact = new ZoneSearch(space);
    }

    /** With {@code mayHold} false, only the zone search and the finder run, since the cheaper proofs are known to be of no use. */
    static Finding search(ProgramSpace space, Supplier<Witness> usual, boolean mayHold) {
        Portfolio portfolio = new Portfolio(space, usual);
        portfolio.run(mayHold);
        return portfolio.finding();
    }

    private void run(boolean mayHold) {
        exact.search().advanceBy(1);
        long loading = exact.search().work();
        exact.search().advanceBy(FIRST_TURN);
        if (exact.search().isOver() && !leavesRoomForProof(mayHold)) {
            return;
        }
        boolean isLarge = space.isLarge();
        budget = isLarge && space.subject().hasDefaultBudget()
                ? Math.min(space.budget().work(), space.subject().budget().work() / LARGE_PROGRAMS_PART + loading)
                : space.budget().work();
        untimed = mayHold ? new UntimedProof(space) : null;
        long turn = Math.max(isLarge ? FIRST_TURN_IF_LARGE : FIRST_TURN, 2 * loading);
        do {
            if (!exact.search().isOver() || exact.search().shortage().isPresent()) {
                find(turn);
            }
            prove(turn);
            if (!hasAnswer()) {
                exact.search().advanceBy(shareOfZones(turn));
            }
            turn = Math.min(2 * turn, budget / LONGEST_TURN + 1);
        } while (!hasAnswer()
                && (!exact.search().isOver() || (untimed != null && leavesRoomForProof(mayHold)))
                && !stopsForBudget());
    }

    private long shareOfZones(long turn) {
        boolean isPromising = untimed == null
                || untimed.ignoresAnOrder()
                || (exact.search().work() < FAIR_WORK && untimed.hasMetRaces());
        return isPromising ? turn : turn / (2 * SLOWDOWN);
    }

    private long shareOfUntimed(UntimedProof proof, long turn) {
        if (unreduced != null) {
            return turn / (2 * SLOWDOWN);
        }
        return proof.reducesLittle() && joinsRanges() ? turn / SLOWDOWN : UNTIMED_SPEEDUP * turn;
    }

    private long shareOfRanges(RangeProof proof, long turn) {
        boolean isBestHope = untimed != null && untimed.reducesLittle();
        if (proof.hasJoined()) {
            return (isBestHope ? UNREDUCED_SPEEDUP : UNTIMED_SPEEDUP) * turn;
        }
        return isBestHope && proof.work() < FAIR_WORK ? UNTIMED_SPEEDUP * turn : turn / SLOWDOWN;
    }

    private boolean joinsRanges() {
        return ranges != null && ranges.hasJoined();
    }

    /** Whether the zone search, which is over, has found nothing and has not covered everything either. */
    private boolean leavesRoomForProof(boolean mayHold) {
        Optional<Shortage> shortage = exact.search().shortage();
        if (exact.search().pathToGoal().isPresent() || shortage.isEmpty()) {
            return mayHold
                    && work() < UntimedProof.allowanceAfter(exact.search().work())
                    && exact.search().pathToGoal().isEmpty()
                    && !space.sampled().isEmpty();
        }
        return exact.search().graph().size() > 1
                && (shortage.get() == Shortage.STATES || shortage.get() == Shortage.STEPS);
    }

    private boolean stopsForBudget() {
        if (work() > budget + budget / 4) {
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
        long until = finder.work() + (finder.runs() < FAIR_RUNS ? turn : turn / SLOWDOWN);
        while (finder.found().isEmpty() && finder.work() < until && isWanted()) {
            finder.step(until - finder.work());
        }
        witness = finder.found();
    }

    private void prove(long turn) {
        if (untimed != null && !hasAnswer() && untimed.advanceBy(shareOfUntimed(untimed, turn))) {
            witness = untimed.witness();
            provedWith = untimed.isProof() ? OptionalInt.of(untimed.states()) : provedWith;
            workOfOthers += untimed.work();
            untimed = null;
            unbounded = space.zone().mindsLag() ? new ZoneSearch(space.unbounded()) : null;
        }
        if (untimed != null && !triedRanges && untimed.hasMetRaces()) {
            ranges = new RangeProof(space);
            triedRanges = true;
        }
        if (untimed != null && !triedUnreduced && untimed.shouldTryUnreduced() && !joinsRanges()) {
            unreduced = untimed.unreduced();
            triedUnreduced = true;
        }
        if (unreduced != null
                && !hasAnswer()
                && unreduced.advanceBy(joinsRanges() ? turn / SLOWDOWN : UNREDUCED_SPEEDUP * turn)) {
            provedWith = unreduced.isProof() ? OptionalInt.of(unreduced.states()) : provedWith;
            workOfOthers += unreduced.work();
            unreduced = null;
        }
        if (ranges != null && !hasAnswer() && ranges.advanceBy(shareOfRanges(ranges, turn))) {
            provedWith = ranges.isProof() ? OptionalInt.of(ranges.states()) : provedWith;
            workOfOthers += ranges.work();
            ranges = null;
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
                + (ranges == null ? 0 : ranges.work())
                + (unreduced == null ? 0 : unreduced.work())
                + (untimed == null ? 0 : untimed.work())
                + (finder == null ? 0 : finder.work())
                + (unbounded == null ? 0 : unbounded.search().work());
    }

    private Finding finding() {
        if (hasAnswer()) {
            provedWith.ifPresent(unused -> space.clearSampled());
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
