package org.loopspec.browser.dom.render;

import org.loopspec.browser.dom.events.Series;
import org.loopspec.browser.dom.events.UiEvents;
import org.loopspec.browser.dom.events.UnfiredEvents;
import org.loopspec.browser.dom.style.Restyle;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Args;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.Steps;

/**
 * How far a document is scrolled down (CSSOM View, 4 and 13.2).
 *
 * @param pending whether the next frame owes it a scroll event
 */
public record Scroll(double top, boolean pending) implements Traceable {
    /** A browser scrolls back when a document gets shorter, so the position is checked each time. */
    public static double top(Node document) {
        double top = of(document).top;
        if (Double.isNaN(top)) {
            throw document.vm().notModelled("the scroll position after a jump to an element, which needs layout,");
        }
        return top == 0 ? 0 : clamp(document, top);
    }

    /** HTML's "scroll to the fragment". Where an element is needs layout, so the position is then unknown. */
    public static void toFragment(Node document, String fragment) {
        if (document.firstElement(node -> !fragment.isEmpty()
                        && fragment.equals(node.attribute(node.is("a") && !node.hasAttribute("id") ? "name" : "id")))
                != null) {
            UnfiredEvents.check(document, "scroll");
            document.setPart(new Scroll(Double.NaN, false));
        } else if (fragment.matches("(?i)(top)?") && of(document).top != 0) {
            to(document, 0);
        }
    }

    /** Takes the arguments of {@code scrollTo} or {@code scrollBy}. */
    public static void request(Node document, Args args, boolean relative) {
        Vm vm = document.vm();
        Value options = args.count() < 2 && args.get(0) instanceof Obj ? args.get(0) : null;
        if (options != null && vm.get(options, "behavior").equals(Str.of("smooth"))) {
            throw vm.notModelled("smooth scrolling");
        }
        if (vm.toNumber(options == null ? args.get(0) : vm.get(options, "left")) > 0) {
            throw vm.notModelled("scrolling sideways");
        }
        Value top = options == null ? args.get(1) : vm.get(options, "top");
        if (!top.isUndefined()) {
            to(document, vm.toNumber(top) + (relative ? top(document) : 0));
        }
    }

    public static void to(Node document, double wanted) {
        Restyle.flush(document);
        double top = Double.isFinite(wanted) && wanted > 0 ? clamp(document, wanted) : 0;
        if (top != of(document).top) {
            document.setPart(new Scroll(top, true));
            Screen.noteChange(document);
        }
    }

    public static boolean needsFrame(Node document) {
        return of(document).pending;
    }

    /** The standard's "run the scroll steps". */
    public static Steps events(Node document) {
        if (!needsFrame(document)) {
            return Series.DONE;
        }
        document.setPart(new Scroll(of(document).top, false));
        return Series.of(UiEvents.bubbling(document, "scroll"), UiEvents.bubbling(document, "scrollend"));
    }

    static Scroll of(Node document) {
        Scroll scroll = document.part(Scroll.class);
        return scroll == null ? new Scroll(0, false) : scroll;
    }

    private static double clamp(Node document, double top) {
        Pixels range = new Layout(document).scrollRange(document);
        if (range.most() > 0 && (top > range.least() || top % 1 != 0)) {
            throw document.vm().notModelled("scrolling to " + Num.format(top) + " px, which needs layout,");
        }
        return Math.min(top, range.most());
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.number(top);
        tracer.flag(pending);
    }
}
