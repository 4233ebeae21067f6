package org.loopspec.browser.dom;

import org.loopspec.browser.dom.events.Deferred;
import org.loopspec.browser.dom.events.Series;
import org.loopspec.browser.dom.events.UnfiredEvents;
import org.loopspec.browser.dom.render.Intersections;
import org.loopspec.browser.dom.render.Resizes;
import org.loopspec.browser.dom.render.Screen;
import org.loopspec.browser.dom.render.Scroll;
import org.loopspec.browser.dom.style.Cascade;
import org.loopspec.browser.dom.style.Restyle;
import org.loopspec.browser.dom.style.Transitions;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Obj;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.Steps;

/** A document's steps of "update the rendering" (HTML, 8.1.7.3), on either side of the frame callbacks. */
public final class Rendering {
    /** How much a document needs a frame. */
    public enum Demand {
        NONE,
        /** Only the screen would change. No program can tell whether or when this frame happens. */
        PAINT,
        OBSERVABLE
    }

    private enum Step implements Deferred.Plan {
        SCROLL,
        ANIMATIONS,
        INTERSECTIONS;

        @Override
        public Steps plan(Node document) {
            if (this == SCROLL) {
                Restyle.mayFlush(document, "before the frame callbacks");
                return Scroll.events(document);
            }
            if (this == ANIMATIONS) {
                return Transitions.events(document);
            }
            Intersections.update(document);
            return Series.DONE;
        }
    }

    private Rendering() {}

    public static Demand demand(Vm vm, Obj document) {
        Node page = new Node(vm, document);
        if (Restyle.isStale(page)
                || Scroll.needsFrame(page)
                || Transitions.needFrame(page)
                || Resizes.needFrame(page)
                || Intersections.needFrame(page)) {
            return Demand.OBSERVABLE;
        }
        return Screen.isStale(page) ? Demand.PAINT : Demand.NONE;
    }

    /** Scroll events, then transition events. */
    public static Steps beforeCallbacks(Vm vm, Obj document) {
        return Series.of(new Deferred(Step.SCROLL, document), new Deferred(Step.ANIMATIONS, document));
    }

    /** Style and layout, looping with the resize observers; then intersections. */
    public static Steps afterCallbacks(Vm vm, Obj document) {
        return Series.of(new Resizes(document, 0), new Deferred(Step.INTERSECTIONS, document));
    }

    /** Notes what changed on the screen, and sets waiting transitions going. */
    public static void paint(Vm vm, Obj document) {
        Node page = new Node(vm, document);
        UnfiredEvents.checkDocument(page);
        Screen.paint(page);
    }

    public static boolean isDisplayed(Vm vm, Obj element) {
        Node node = new Node(vm, element);
        return !Cascade.ofDisplay(node).isHidden(node);
    }
}
