package org.loopspec.loop.browser;

import io.vavr.collection.HashSet;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import org.loopspec.loop.Environment;
import org.loopspec.loop.EventLoop;
import org.loopspec.loop.Rule;
import org.loopspec.loop.RuleSet;
import org.loopspec.loop.time.Moment;

/** The event loop of a browser: the rules, and this browser's deviations from the standard. */
public final class BrowserLoop implements EventLoop<BrowserState, BrowserProgram> {
    /** The one rule whose place in a run depends on the kind of clock. No program can tell when it fires. */
    public static final Rule<?> PAINT_ALONE = RenderingRules.PAINT_ALONE;

    static final RuleSet<BrowserDraft> RULES = new RuleSet<>(
            TaskRules.rules().appendAll(CallbackRules.rules()).appendAll(RenderingRules.rules()),
            TaskRules.choicePoints().appendAll(CallbackRules.choicePoints()).appendAll(RenderingRules.choicePoints()));

    private final Set<Deviation> deviations;
    private final RuleSet<BrowserDraft> rules;

    BrowserLoop(Set<Deviation> deviations, RuleSet<BrowserDraft> rules) {
        this.deviations = deviations;
        this.rules = rules;
    }

    /** The standards alone. */
    public static BrowserLoop standard() {
        return new BrowserLoop(HashSet.empty(), RULES);
    }

    /** The standards as Chromium and Firefox follow them. */
    public static BrowserLoop real() {
        return new BrowserLoop(HashSet.of(Deviation.values()), RULES);
    }

    /** This loop with frame callbacks after paint, as is reported of old Safari and Edge. No browser here does it. */
    public BrowserLoop withFrameCallbacksAfterPaint() {
        return new BrowserLoop(
                deviations,
                rules.changing(RenderingRules.UPDATE_RENDERING, rule -> rule.doing(RenderingRules::beginWithPaint)));
    }

    public Set<Deviation> deviations() {
        return deviations;
    }

    @Override
    public RuleSet<?> rules() {
        return rules;
    }

    @Override
    public BrowserState advance(
            BrowserState state,
            BrowserProgram program,
            Environment environment,
            Option<Moment> horizon,
            long mostSteps) {
        BrowserDraft draft = new BrowserDraft(state, this, program, environment, horizon);
        long steps = 0;
        do {
            rules.fire(draft.point(), draft, environment);
            draft.time.catchUp();
        } while (++steps < mostSteps && draft.ending.isEmpty() && !rules.mayChoose(draft.point(), draft));
        return draft.state();
    }
}
