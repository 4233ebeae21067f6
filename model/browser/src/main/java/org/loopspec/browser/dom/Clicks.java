package org.loopspec.browser.dom;

import org.loopspec.Refusal;
import org.loopspec.browser.dom.events.Click;
import org.loopspec.browser.dom.style.Cascade;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Selector;
import org.loopspec.js.Obj;
import org.loopspec.js.Vm;
import org.loopspec.loop.Place;
import org.loopspec.runtime.web.Steps;

/** The clicks of a user. */
public final class Clicks {
    private Clicks() {}

    /** A click on the first element that matches a selector. */
    public static Steps byUser(Vm vm, Obj document, String selector) {
        Node page = new Node(vm, document);
        Node target;
        try {
            target = page.firstElement(new Selector(page, selector).matcher());
        } catch (DomError invalid) {
            throw refusal(Refusal.Kind.SYNTAX, selector, "it is not a valid selector");
        }
        if (target == null || Cascade.ofDisplay(target).isHidden(target)) {
            String reason = target == null ? "no element matches it" : target.label() + " is not displayed";
            throw refusal(Refusal.Kind.UNSUPPORTED, selector, reason);
        }
        return Click.byUser(target);
    }

    private static Refusal refusal(Refusal.Kind kind, String selector, String reason) {
        return new Refusal(kind, "cannot click '" + selector + "': " + reason, Place.HOST);
    }
}
