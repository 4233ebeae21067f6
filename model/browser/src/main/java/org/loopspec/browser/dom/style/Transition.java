package org.loopspec.browser.dom.style;

import java.util.Iterator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;

/**
 * A running transition (CSS Transitions, 3).
 *
 * @param started the reading of the clock at its first paint, and until then undefined
 * @param elapsed a box that turns true when its time is up
 * @param announced whether {@code transitionrun} has been fired
 * @param midway whether it took over from one that was moving, so that {@code from} is only where that one began
 */
record Transition(
        Obj element,
        String property,
        CssValue from,
        CssValue to,
        Timing timing,
        Value started,
        Obj elapsed,
        boolean announced,
        boolean midway)
        implements Traceable {
    private static final Pattern NUMBER = Pattern.compile(CssValues.NUMBER);
    private static final Pattern LENGTH = Pattern.compile("(" + CssValues.NUMBER + ")(px|%|r?em|v[wh])");

    /** Whether a browser certainly runs it. Otherwise any sign of it is refused. */
    boolean isCertain() {
        if (from.exact() && to.exact()) {
            return true;
        }
        Matcher start = LENGTH.matcher(from.text());
        Matcher end = LENGTH.matcher(to.text());
        if (!property.matches("(max-)?(width|height)|top|right|bottom|left") || !start.matches() || !end.matches()) {
            return false;
        }
        return !start.group(1).equals(end.group(1))
                && (start.group(2).equals(end.group(2))
                        || start.group(1).equals("0")
                        || end.group(1).equals("0"));
    }

    boolean isMoving() {
        return !started.isUndefined();
    }

    boolean isOver(Vm vm) {
        return vm.toBoolean(vm.unbox(elapsed));
    }

    Transition startedAt(Value reading) {
        return new Transition(element, property, from, to, timing, reading, elapsed, announced, midway);
    }

    Transition asAnnounced() {
        return new Transition(element, property, from, to, timing, started, elapsed, true, midway);
    }

    CssValue value(Vm vm) {
        if (!from.exact() || !to.exact()) {
            return CssValue.unknown("a transition may be running");
        }
        if (isOver(vm)) {
            return to;
        }
        if (midway) {
            Embedding.of(vm).sampled("the start of an interrupted transition");
        }
        if (!isMoving()) {
            return from;
        }
        double passed = vm.toNumber(Embedding.of(vm).wallClock().monotonic()) - vm.toNumber(started);
        if (passed >= timing.total()) {
            vm.setBox(elapsed, Value.TRUE);
        }
        return at(timing.progress(passed));
    }

    /** Interpolates between two values that differ only in their numbers. */
    private CssValue at(double progress) {
        String first = from.is("none") ? identity(to.text()) : from.text();
        String last = to.is("none") ? identity(from.text()) : to.text();
        if (progress == 0 || progress == 1) {
            return progress == 0 ? from : to;
        }
        if (Double.isNaN(progress)
                || !NUMBER.matcher(first)
                        .replaceAll("0")
                        .equals(NUMBER.matcher(last).replaceAll("0"))) {
            return CssValue.unknown("between " + first + " and " + last);
        }
        Iterator<MatchResult> ends = NUMBER.matcher(last).results().iterator();
        return CssValue.of(NUMBER.matcher(first).replaceAll(number -> {
            double start = Double.parseDouble(number.group());
            double value = start + progress * (Double.parseDouble(ends.next().group()) - start);
            return CssValues.format(first.startsWith("rgb(") ? Math.floor(value + 0.5) : value);
        }));
    }

    /** The functions of a transform, with arguments that do nothing. */
    private static String identity(String transform) {
        return CssValues.FUNCTION
                .matcher(transform)
                .replaceAll(function -> NUMBER.matcher(function.group())
                        .replaceAll(function.group(1).startsWith("scale") ? "1" : "0"));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(element);
        tracer.text(property);
        tracer.item(from);
        tracer.item(to);
        tracer.item(timing);
        tracer.flag(announced);
        tracer.flag(midway);
        tracer.value(started);
        tracer.value(elapsed);
    }
}
