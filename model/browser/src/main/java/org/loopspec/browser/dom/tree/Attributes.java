package org.loopspec.browser.dom.tree;

import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.events.Handlers;
import org.loopspec.browser.dom.events.Unfired;
import org.loopspec.browser.dom.render.Screen;

/** Changing attributes (DOM, 4.9), and what HTML makes of each change. */
public final class Attributes {
    private Attributes() {}

    /** The value as a program may read it. */
    public static @Nullable String read(Node element, String name) {
        if (name.equals("style") && element.has(Mark.INEXACT_STYLE)) {
            throw element.vm().notModelled("the browser's wording of style=\"" + element.attribute(name) + "\"");
        }
        return element.attribute(name);
    }

    /** Sets an attribute, or with null removes it. */
    public static void set(Node element, String name, @Nullable String value) {
        if (value == null && !element.hasAttribute(name)) {
            return;
        }
        MutationObservers.queue(Mutation.ofAttribute(element, name));
        if (value == null) {
            element.edit().attributes.remove(name);
        } else {
            element.edit().attributes.put(name, value);
        }
        Screen.noteChange(element);
        changed(element, name, value != null);
        Unfired.checkElement(element);
    }

    private static void changed(Node element, String name, boolean present) {
        if (name.equals("style")) {
            element.mark(Mark.INEXACT_STYLE, false);
        } else if (name.startsWith("on")) {
            Handlers.attributeChanged(element, name);
        } else if (name.equals("checked") && element.is("input") && !element.has(Mark.DIRTY_CHECKEDNESS)) {
            Controls.setChecked(element, present);
        } else if (name.equals("selected") && element.is("option") && !element.has(Mark.DIRTY_CHECKEDNESS)) {
            Selects.setSelected(element, present);
        } else if (name.equals("async") && element.is("script")) {
            element.mark(Mark.IN_ORDER, true);
        } else if (name.equals("src") && present && element.is("script")) {
            Mutations.mayStartScript(element);
        } else if (element.is("iframe") && element.isConnected() && navigates(element, name)) {
            DomHost.of(element.vm()).frameRemoved(element.object());
            DomHost.of(element.vm()).frameConnected(element.object());
        }
    }

    private static boolean navigates(Node iframe, String name) {
        return name.equals("srcdoc") || (name.equals("src") && !iframe.hasAttribute("srcdoc"));
    }
}
