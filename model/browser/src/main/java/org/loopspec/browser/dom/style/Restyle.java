package org.loopspec.browser.dom.style;

import java.util.List;
import java.util.regex.Pattern;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.loop.BindingChoice;
import org.loopspec.loop.Choice;
import org.loopspec.runtime.engine.Embedding;

/**
 * Style change events (CSS Transitions, 3). Only a transition can tell when they happen, and remembering that costs
 * states, so nothing is remembered until the program's text or style mentions one.
 */
public final class Restyle {
    private static final Intrinsic TRACKING = Intrinsic.of("dom.restyle", d -> {});
    private static final Pattern MEASURING =
            Pattern.compile("getComputedStyle|getBoundingClientRect|(offset|client)(Width|Height)");

    /** Marks the agent once it tracks style, and a document whose style is up to date. */
    private record Flag() implements Slots {
        @Override
        public void trace(Tracer tracer) {}
    }

    /** The before-change style of an element that had a box. */
    private record Before(InlineStyle style) implements Traceable {
        @Override
        public void trace(Tracer tracer) {
            tracer.item(style);
        }
    }

    private Restyle() {}

    public static boolean isTracking(Vm vm) {
        return vm.slots(vm.intrinsic(TRACKING), Flag.class) != null;
    }

    /** Starts to track style if the text mentions a transition, and says whether that has just happened. */
    public static boolean noteText(Vm vm, String text) {
        boolean starts = (text.contains("transition") || text.contains("Transition")) && !isTracking(vm);
        if (starts) {
            vm.setSlots(vm.intrinsic(TRACKING), new Flag());
        }
        return starts;
    }

    /** The same for a script, which may also watch a style sheet's transition without naming it. */
    public static boolean noteScript(Vm vm, String text, List<Obj> documents) {
        boolean measures = MEASURING.matcher(text).find();
        return noteText(vm, text)
                || (measures
                        && documents.stream()
                                .anyMatch(document -> noteText(
                                        vm, Cascade.of(new Node(vm, document)).sheets())));
    }

    /** A connected node has changed. */
    public static void invalidate(Node node) {
        noteText(node.vm(), node.attributeOrEmpty("style"));
        if (isTracking(node.vm())) {
            node.document().removePart(Flag.class);
        }
    }

    public static boolean isStale(Node document) {
        return isTracking(document.vm()) && document.part(Flag.class) == null;
    }

    /** An element has lost its box. */
    public static void forget(Node element) {
        if (element.part(Before.class) != null) {
            element.removePart(Before.class);
            Transitions.cancelAll(element);
        }
    }

    /** The standard lets a browser recalculate style at any time. Chromium does after a click. */
    public static void mayFlush(Node document, String when) {
        Choice choice = new BindingChoice.Restyles(when);
        if (isStale(document) && Embedding.of(document.vm()).decide(choice) == 1) {
            flush(document);
        }
    }

    public static void flush(Node document) {
        if (!isStale(document)) {
            return;
        }
        document.setPart(new Flag());
        Cascade cascade = Cascade.of(document);
        for (Node element : document.elements(Node::isElement)) {
            Before before = element.part(Before.class);
            InlineStyle after = cascade.styleOf(element);
            if (cascade.isHidden(element)) {
                forget(element);
            } else if (before == null || !before.style.entries().equals(after.entries())) {
                element.setPart(new Before(after));
                if (before != null) {
                    Transitions.update(cascade, element, before.style, after);
                }
            }
        }
    }
}
