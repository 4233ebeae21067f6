package org.loopspec.browser.dom.style;

import org.loopspec.browser.dom.tree.Kind;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Shadow;
import org.loopspec.js.Slots;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.loop.BindingChoice;
import org.loopspec.loop.Choice;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Presumption;

/**
 * Style change events (CSS Transitions, 3). Only a transition can tell when they happen, and remembering that costs
 * states, so it is presumed that no style declares one.
 */
public final class Restyle {
    private static final Presumption NO_TRANSITIONS = new Presumption("transitions");

    /** Marks a document whose style is up to date. */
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
        return !NO_TRANSITIONS.holds(vm);
    }

    /** Takes the text of a style attribute or a sheet. */
    public static void noteDeclarations(Vm vm, String text) {
        if (!isTracking(vm) && Sheet.declares(text, "transition")) {
            NO_TRANSITIONS.refute(vm);
        }
    }

    /** A connected node has changed. */
    public static void invalidate(Node node) {
        Node sheet = node.kind() == Kind.TEXT ? node.parent() : node;
        if (sheet != null && sheet.name().equals("style")) {
            noteDeclarations(node.vm(), sheet.text());
        }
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
        if (!isTracking(document.vm())) {
            noteDeclarations(document.vm(), Cascade.of(document).sheets());
        }
        if (!isStale(document)) {
            return;
        }
        document.setPart(new Flag());
        Cascade cascade = Cascade.of(document);
        for (Node element : Shadow.elements(document)) {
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
