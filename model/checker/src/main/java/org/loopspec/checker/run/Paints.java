package org.loopspec.checker.run;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.loopspec.Step;
import org.loopspec.loop.Rule;
import org.loopspec.loop.browser.BrowserLoop;
import org.loopspec.loop.browser.Point;

/**
 * Puts a page's paints where they belong in a trace. A trace is taken on a zone, to show the choices of the clock, but
 * a frame that only paints is no choice, and comes on time only on a concrete clock. The other steps are the same on both.
 */
public final class Paints {

    private Paints() {}

    /** The first test spares a run on Node the loading of the browser's rules. */
    @SuppressWarnings("ReferenceEquality") // The generated equality of a record is slow to start.
    public static boolean isAlone(Rule<?> rule) {
        return rule.point() instanceof Point && rule == BrowserLoop.PAINT_ALONE;
    }

    public static List<Step> placed(List<Step> symbolic, List<Step> concrete) {
        Iterator<Step> others =
                symbolic.stream().filter(step -> !isAlone(step.rule())).iterator();
        List<Step> steps = new ArrayList<>();
        for (Step step : concrete) {
            if (isAlone(step.rule())) {
                steps.add(step);
            } else if (others.hasNext()) {
                Step other = others.next();
                steps.add(step.rule().point() == Point.FRAME_PAINT ? step : other);
            }
        }
        others.forEachRemaining(steps::add);
        return steps;
    }
}
