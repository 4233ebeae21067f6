package org.loopspec.loop.node;

import io.vavr.control.Option;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import org.loopspec.loop.Environment;
import org.loopspec.loop.RuleSet;
import org.loopspec.loop.time.Moment;

/** The event loop of one version of Node: its variations and its rules. */
public record NodeLoop(Set<Variation> variations, RuleSet<NodeStep> rules) {
    private static final RuleSet<NodeStep> RULES = new RuleSet<>(ProcessRules.rules()
            .appendAll(DrainRules.rules())
            .appendAll(TurnRules.rules())
            .appendAll(TimerRules.rules())
            .appendAll(PollRules.rules())
            .appendAll(CheckRules.rules()));

    /** The loop of a major version: 10, 20, 22, 24 or 26. */
    public static NodeLoop of(int version) {
        Set<Variation> variations = switch (version) {
            case 10 ->
                EnumSet.of(
                        Variation.TIMERS_BEGIN_THE_TURN,
                        Variation.TIMERS_PHASE_REPEATS,
                        Variation.NO_PENDING_AFTER_POLL,
                        Variation.HANDLE_PER_TIMER_LIST,
                        Variation.NO_DRAIN_WITHIN_A_BATCH,
                        Variation.THROW_ENDS_THE_CALLBACK,
                        Variation.HANDLED_REJECTION_LEAVES_BATCH);
            case 20 -> EnumSet.of(Variation.TIMERS_PHASE_REPEATS, Variation.MODULE_ENTRY_IN_POLL);
            case 22, 24 -> EnumSet.noneOf(Variation.class);
            case 26 -> EnumSet.of(Variation.CHECK_DRAIN_IS_OPTIONAL);
            default -> throw new IllegalArgumentException("Node " + version + " is not modelled");
        };
        return new NodeLoop(Collections.unmodifiableSet(variations), RULES);
    }

    public NodeLoop withRules(RuleSet<NodeStep> otherRules) {
        return new NodeLoop(variations, otherRules);
    }

    /**
     * The transition function: fires the one rule that the state enables.
     *
     * @param horizon timers due after it never fire
     */
    public NodeState step(NodeState state, NodeProgram program, Environment environment, Option<Moment> horizon) {
        NodeStep step = new NodeStep(state, this, program, environment, horizon);
        rules.fire(state.stack().isEmpty() ? state.control().head() : Point.CALLBACK, step, environment);
        return step.result();
    }
}
