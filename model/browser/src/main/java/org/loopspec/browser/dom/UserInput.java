package org.loopspec.browser.dom;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.loopspec.Refusal;
import org.loopspec.browser.dom.events.Click;
import org.loopspec.browser.dom.events.Gesture;
import org.loopspec.browser.dom.events.Typing;
import org.loopspec.browser.dom.selectors.Selector;
import org.loopspec.browser.dom.style.Cascade;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.Shadow;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.loop.Place;
import org.loopspec.runtime.web.Steps;

/**
 * One click or key of a user, on the first element that matches a selector when its task runs.
 *
 * @param key null for a click
 * @param mayMiss whether the target may have gone for good, so that nothing happens
 */
public record UserInput(
        Obj document, String selector, @Nullable String key, boolean mayMiss) implements Steps {
    /** Whether the page has loaded, the target is there to be seen, and the user has let go of the last button or key. */
    public boolean isPossible(Vm vm) {
        Node page = new Node(vm, document);
        Node target = Page.of(page).readyState().equals("complete") && !Gesture.isUnderWay(page) ? target(page) : null;
        return target != null && Cascade.isReachable(target);
    }

    @Override
    public @Nullable Steps advance(Vm vm) {
        Node target = target(new Node(vm, document));
        if (target == null || !Cascade.isReachable(target)) {
            if (mayMiss) {
                return null;
            }
            throw refusal(
                    Refusal.Kind.UNSUPPORTED,
                    target == null ? "no element matches it" : target.label() + " is not displayed");
        }
        if (key != null && !Typing.isField(target)) {
            throw refusal(Refusal.Kind.UNSUPPORTED, target.label() + " is not a text field");
        }
        return (key == null ? Click.byUser(target) : Typing.byUser(target, key)).advance(vm);
    }

    /** A user sees into shadow trees, so each is searched after the document. */
    private @Nullable Node target(Node page) {
        try {
            Predicate<Node> matcher = new Selector(page, selector).matcher();
            Node found = page.firstElement(matcher);
            return found != null
                    ? found
                    : Shadow.elements(page).stream().filter(matcher).findFirst().orElse(null);
        } catch (DomError invalid) {
            throw refusal(Refusal.Kind.SYNTAX, "it is not a valid selector");
        }
    }

    private Refusal refusal(Refusal.Kind kind, String reason) {
        return new Refusal(
                kind, "cannot " + (key == null ? "click" : "type into") + " '" + selector + "': " + reason, Place.HOST);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(document);
        tracer.text(selector);
        tracer.text(key);
        tracer.flag(mayMiss);
    }
}
