package org.loopspec.loop.node;

import io.vavr.control.Option;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import org.loopspec.loop.Environment;
import org.loopspec.loop.EventLoop;
import org.loopspec.loop.RuleSet;
import org.loopspec.loop.time.Impossible;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.NoClock;

/** The event loop of one version of Node: the rules, and the variations that this version has. */
public final class NodeLoop implements EventLoop<NodeState, NodeProgram> {
    static final RuleSet<NodeDraft> RULES = new RuleSet<>(
            ProcessRules.rules()
                    .appendAll(DrainRules.rules())
                    .appendAll(TurnRules.rules())
                    .appendAll(TimerRules.rules())
                    .appendAll(PollRules.rules())
                    .appendAll(CheckRules.rules())
                    .appendAll(ThreadRules.rules()),
            ProcessRules.choicePoints()
                    .appendAll(TimerRules.choicePoints())
                    .appendAll(PollRules.choicePoints())
                    .appendAll(CheckRules.choicePoints())
                    .appendAll(ThreadRules.choicePoints()));

    private final Set<Variation> variations;
    private final RuleSet<NodeDraft> rules;

    NodeLoop(Set<Variation> variations, RuleSet<NodeDraft> rules) {
        this.variations = Collections.unmodifiableSet(variations);
        this.rules = rules;
    }

    /** The loop of a major version: 10, 20, 22, 24 or 26. */
    public static NodeLoop of(int version) {
        return with(
                switch (version) {
                    case 10 ->
                        EnumSet.of(
                                Variation.TIMERS_BEGIN_THE_TURN,
                                Variation.TIMERS_PHASE_REPEATS,
                                Variation.NO_PENDING_AFTER_POLL,
                                Variation.HANDLE_PER_TIMER_LIST,
                                Variation.DELAYS_KEEP_FRACTIONS,
                                Variation.NO_DRAIN_WITHIN_A_BATCH,
                                Variation.THROW_ENDS_THE_CALLBACK,
                                Variation.HANDLED_REJECTION_LEAVES_BATCH);
                    case 20 -> EnumSet.of(Variation.TIMERS_PHASE_REPEATS, Variation.MODULE_ENTRY_IN_POLL);
                    case 22, 24 -> EnumSet.noneOf(Variation.class);
                    case 26 -> EnumSet.of(Variation.CHECK_DRAIN_IS_OPTIONAL);
                    default -> throw new IllegalArgumentException("Node " + version + " is not modelled");
                });
    }

    /** The loop of Node 24 with any variations, whether or not some release has just these. */
    public static NodeLoop with(Set<Variation> variations) {
        return new NodeLoop(variations, RULES);
    }

    public Set<Variation> variations() {
        return variations;
    }

    @Override
    public RuleSet<?> rules() {
        return rules;
    }

    @Override
    public NodeState advance(
            NodeState state, NodeProgram program, Environment environment, Option<Moment> horizon, long mostSteps) {
        NodeDraft draft = new NodeDraft(state, this, program, environment, horizon);
        boolean isUntimed = state.clock() instanceof NoClock;
        if (isUntimed && variations.contains(Variation.NO_DRAIN_WITHIN_A_BATCH)) {
            // Such a loop is not a series of macrotasks with their drains, so it has no backlog.
            throw new Impossible();
        }
        long steps = 0;
        boolean wasDraining = state.isDraining();
        do {
            rules.fire(draft.point(), draft, environment);
            draft.time.catchUp();
        } while (++steps < mostSteps
                && draft.ending.isEmpty()
                && (!wasDraining || draft.control.head().isInDrain())
                && !(isUntimed && NodeBacklog.restsAt(draft.point()))
                && !rules.mayChoose(draft.point(), draft));
        return draft.state();
    }
}
