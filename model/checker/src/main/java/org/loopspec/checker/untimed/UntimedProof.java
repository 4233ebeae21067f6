package org.loopspec.checker.untimed;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.loopspec.checker.find.Plan;
import org.loopspec.checker.replay.Witness;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.checker.untimed.UntimedSystem.Node;
import org.loopspec.explorer.reduction.StubbornSearch;
import org.loopspec.js.AccessLog;
import org.loopspec.js.Unread;
import org.loopspec.loop.Event;
import org.loopspec.loop.time.Zone;

/**
 * Tries to show that a monitor finds no run, by a search with no clock. If it does find one there, the real loop is
 * asked to follow it. If that cannot, the search starts again with less left out, and in the end gives up.
 */
public final class UntimedProof {
    private static final int STEPS_PER_REVIEW = 256;

    /** The path holds whole states, and one this long is probably endless. */
    private static final int DEEPEST = 100_000;

    private final ProgramSpace space;
    private final UntimedSystem system;
    private StubbornSearch<Node> search;
    private Optional<Witness> witness = Optional.empty();
    private long earlierWork;
    private boolean isOver;
    private boolean isProof;

    public UntimedProof(ProgramSpace space) {
        this(space, UnaryOperator.identity());
    }

    /** The heap reports to what the function makes of each log, so that a test can break footprints. */
    UntimedProof(ProgramSpace space, UnaryOperator<AccessLog> logs) {
        this.space = space;
        this.system = new UntimedSystem(space, Abstraction.COARSEST, logs);
        this.search = new StubbornSearch<>(system, UntimedSystem.START);
        this.isOver = space.subject().options().until().isPresent();
    }

    /** The work that is worth spending to lift the sampling from a zone search that was otherwise complete. */
    public static long allowanceAfter(long zoneWork) {
        return 10_000_000 + 10 * zoneWork;
    }

    /** Goes on for so much work, and tells whether it is over. */
    public boolean advanceBy(long more) {
        long until = work() + more;
        for (int steps = 1; !isOver && work() < until; steps++) {
            step();
            isOver |= search.states() > space.budget().states()
                    || search.depth() > DEEPEST
                    || (steps % STEPS_PER_REVIEW == 0
                            && space.subject().supervisor().review(states()).isPresent());
        }
        return isOver;
    }

    private void step() {
        Abstraction abstraction = system.abstraction();
        try {
            search.step();
        } catch (Unread.Used used) {
            if (!system.discarded(used.site())) {
                throw used;
            }
            startAgain(abstraction.keepingOrderAt(used.site()));
            return;
        }
        Optional<Node> stop = search.stop();
        if (stop.isPresent() && stop.get().isFound()) {
            Plan plan = planOf(stop.get());
            witness = plan.follow(space);
            earlierWork += plan.work();
        }
        Optional<Abstraction> finer = witness.isEmpty() ? stop.flatMap(this::finer) : Optional.empty();
        if (finer.isPresent()) {
            startAgain(finer.get());
        } else if (search.isOver()) {
            isOver = true;
            isProof = stop.isEmpty()
                    && !(search.sawEndlessRun() && space.monitor().findsEndless());
        }
    }

    /** What to take back in, after a path that the real loop may not have. */
    private Optional<Abstraction> finer(Node last) {
        Abstraction abstraction = system.abstraction();
        long longest = 0;
        for (Node node = last; node.parent() != null; node = node.parent()) {
            UntimedState state = node.parent().state();
            if (state != null && node.event() < state.finish()) {
                longest = Math.max(longest, state.macrotasks[node.event()].delay());
            }
        }
        Zone zone = space.zone();
        if (Deadlines.arePossible(zone)
                && longest > 4 * zone.lag()
                && longest < abstraction.deadlines().longDelay()) {
            return Optional.of(abstraction.keeping(new Deadlines(longest, zone.lag(), zone.latency())));
        }
        return !abstraction.keepsQueues() && system.sawQueues()
                ? Optional.of(abstraction.keepingQueues())
                : Optional.empty();
    }

    private void startAgain(Abstraction finer) {
        earlierWork += search.work();
        system.refineTo(finer);
        search = new StubbornSearch<>(system, UntimedSystem.START);
    }

    private Plan planOf(Node last) {
        Deque<Node> path = new ArrayDeque<>();
        for (Node node = last; node.parent() != null; node = node.parent()) {
            path.push(node);
        }
        Plan plan = new Plan();
        UntimedState state = null;
        for (Node node : path) {
            // The callbacks that a run makes are new objects, so the path goes on from states of its own.
            UntimedState original = requireNonNull(node.parent()).state();
            int event = state == null || original == null ? 0 : state.eventAt(original.positionOf(node.event()));
            if (state != null && event < state.finish()) {
                plan.hear(new Event.Called(state.macrotasks[event].lane(), state.macrotasks[event].callback()));
            }
            EventRun run = system.begin(state, event, node.options());
            run.tell(plan::hear);
            state = run.run() == EventRun.Result.RESTS ? run.state() : null;
            earlierWork += run.work();
        }
        return plan;
    }

    public boolean isProof() {
        return isProof;
    }

    /** A real run that the monitor finds, if the search came upon one. */
    public Optional<Witness> witness() {
        return witness;
    }

    /** Whether the zone search may have fewer states than this one, because the host keeps some things in order. */
    public boolean ignoresAnOrder() {
        return system.sawQueues();
    }

    /** Whether the reduction has gained so little that a search {@linkplain #unreduced without it} would end sooner. */
    public boolean shouldTryUnreduced() {
        return search.willReduceLittle()
                && !system.needsFootprints()
                && !space.monitor().findsEndless();
    }

    /** A search of the same states from the start, with no reduction. */
    public UnreducedProof unreduced() {
        return new UnreducedProof(system.withoutFootprints());
    }

    /** Until it has met one, it follows a single run, and no other search could be shorter. */
    public boolean hasMetRaces() {
        return earlierWork > 0 || search.hasMetRaces();
    }

    public boolean reducesLittle() {
        return search.reducesLittle();
    }

    public int states() {
        return search.states();
    }

    public long work() {
        return earlierWork + search.work();
    }
}
