package org.loopspec.browser.dom.events;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.style.Cascade;
import org.loopspec.browser.dom.style.Restyle;
import org.loopspec.browser.dom.tree.Controls;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.Shadow;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.events.EventState.Flag;
import org.loopspec.runtime.web.events.Firing;

/** The focused element of a document (HTML, 6.6). */
public record Focus(Obj element) implements Traceable {
    /** The second half of a move, which a listener for the first may have overtaken. */
    private record Gain(Obj element, Obj from) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            Node node = new Node(vm, element);
            return of(node) == null && node.isConnected() ? gain(node, from).advance(vm) : null;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(element);
            tracer.value(from);
        }
    }

    public static @Nullable Node of(Node node) {
        Focus focus = node.document().part(Focus.class);
        return focus == null ? null : new Node(node.vm(), focus.element);
    }

    /** The focused element as a node knows it, which may be by the host of a shadow tree. */
    public static @Nullable Node seenFrom(Node viewer) {
        Node focused = of(viewer);
        return focused == null ? null : Shadow.retarget(focused, viewer);
    }

    /** What takes the focus that is given to an element, if anything does. */
    public static @Nullable Node areaOf(Node element) {
        Node root = Shadow.rootOf(element);
        if (root == null || !requireNonNull(root.part(Shadow.class)).delegatesFocus()) {
            return isFocusable(element) ? element : null;
        }
        Node focused = of(element);
        Node delegate = root.firstElement(inner -> areaOf(inner) != null);
        return focused != null && Shadow.includes(root, focused) ? focused : delegate == null ? null : areaOf(delegate);
    }

    /** An element is leaving its document. */
    public static void forget(Node element) {
        if (element.equals(of(element))) {
            element.document().removePart(Focus.class);
        }
    }

    public static boolean isFocusable(Node node) {
        boolean control = node.is("button") || node.is("input") || node.is("select") || node.is("textarea");
        boolean asks = node.hasAttribute("tabindex") || node.hasAttribute("contenteditable");
        return (control || asks || (node.is("a") && node.hasAttribute("href")))
                && !Controls.isDisabled(node)
                && Cascade.isReachable(node);
    }

    /** Moves a document's focus to an element, or to none. */
    public static Steps move(Node document, @Nullable Node to) {
        Node from = of(document);
        if (Objects.equals(from, to)) {
            return Series.DONE;
        }
        if (Cascade.of(document).sheets().contains(":focus")) {
            Restyle.invalidate(document);
        }
        if (from == null) {
            return gain(requireNonNull(to), Value.NULL);
        }
        document.removePart(Focus.class);
        Steps loss = Series.of(Typing.commit(from), events(from, "blur", "focusout", Node.orNull(to)));
        return to == null ? loss : Series.of(loss, new Gain(to.object(), from.object()));
    }

    private static Steps gain(Node element, Value from) {
        element.document().setPart(new Focus(element.object()));
        return events(element, "focus", "focusin", from);
    }

    private static Steps events(Node element, String plain, String bubbling, Value related) {
        Map<String, Value> fields =
                Map.of("relatedTarget", related, "view", Page.of(element).window());
        return Series.of(
                Firing.of(
                        element.object(),
                        UiEvents.FOCUS.create(element.vm(), plain, fields, Flag.TRUSTED, Flag.COMPOSED)),
                Firing.of(
                        element.object(),
                        UiEvents.FOCUS.create(
                                element.vm(), bubbling, fields, Flag.TRUSTED, Flag.COMPOSED, Flag.BUBBLES)));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(element);
    }
}
