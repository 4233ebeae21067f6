package org.loopspec.loop.browser;

import io.vavr.collection.HashSet;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import org.loopspec.loop.Environment;
import org.loopspec.loop.RuleSet;
import org.loopspec.loop.time.Moment;

/** The event loop of a browser: its deviations from the standard, and its rules. */
public record BrowserLoop(Set<Deviation> deviations, RuleSet<BrowserStep> rules) {
    private static final RuleSet<BrowserStep> RULES =
            new RuleSet<>(TaskRules.rules().appendAll(CallbackRules.rules()).appendAll(RenderingRules.rules()));

    /** The standards alone. */
    public static BrowserLoop standard() {
        return new BrowserLoop(HashSet.empty(), RULES);
    }

    /** The standards as Chromium and Firefox follow them. */
    public static BrowserLoop real() {
        return new BrowserLoop(HashSet.of(Deviation.values()), RULES);
    }

    public BrowserLoop withRules(RuleSet<BrowserStep> otherRules) {
        return new BrowserLoop(deviations, otherRules);
    }

    /** This loop with frame callbacks after paint, as is reported of old Safari and Edge. No browser here does it. */
    public BrowserLoop withFrameCallbacksAfterPaint() {
        return withRules(rules.changing("update-rendering", rule -> rule.doing(RenderingRules::beginWithPaint)));
    }

    /**
     * The transition function: fires the one rule that the state and the choices enable.
     *
     * @param horizon timers and frames due after it never come
     */
    public BrowserState step(
            BrowserState state, BrowserProgram program, Environment environment, Option<Moment> horizon) {
        BrowserStep step = new BrowserStep(state, this, program, environment, horizon);
        rules.fire(state.agent().point(), step, environment);
        return step.result();
    }
}
