package org.loopspec.browser.dom.tree;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.custom.CustomElements;
import org.loopspec.browser.dom.events.Handlers;
import org.loopspec.browser.dom.loading.Subresources;
import org.loopspec.browser.dom.render.Screen;
import org.loopspec.browser.dom.style.Restyle;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/** Changing attributes (DOM, 4.9), and what HTML makes of each change. An element holds them by qualified name. */
public final class Attributes {
    /** The names of those of an element's attributes that have a namespace. */
    private record Namespaced(io.vavr.collection.TreeMap<String, ExpandedName> names) implements Traceable {
        @Override
        public void trace(Tracer tracer) {
            tracer.items(names.values());
        }
    }

    private Attributes() {}

    /** The value as a program may read it. */
    public static @Nullable String read(Node element, String name) {
        if (name.equals("style") && element.has(Mark.INEXACT_STYLE)) {
            throw element.vm().notModelled("the browser's wording of style=\"" + element.attribute(name) + "\"");
        }
        return element.attribute(name);
    }

    /** The whole name of the attribute that has, or would have, a qualified name. */
    public static ExpandedName nameOf(Node element, String qualified) {
        Namespaced held = element.part(Namespaced.class);
        ExpandedName plain = new ExpandedName(null, null, qualified);
        return held == null ? plain : held.names.getOrElse(qualified, plain);
    }

    /** The qualified name of an element's attribute, or null if it has none such. */
    public static @Nullable String find(Node element, @Nullable String namespace, String local) {
        for (String qualified : element.attributes().keySet()) {
            ExpandedName name = nameOf(element, qualified);
            if (name.local().equals(local) && Objects.equals(name.namespace(), namespace)) {
                return qualified;
            }
        }
        return null;
    }

    /** Sets the attribute of a namespace and local name. One that is there keeps its prefix. */
    public static void set(Node element, ExpandedName name, String value) {
        String present = find(element, name.namespace(), name.local());
        if (present == null && element.hasAttribute(name.qualified())) {
            throw element.vm().notModelled("two attributes named " + name.qualified());
        }
        if (present == null && name.namespace() != null) {
            element.setPart(new Namespaced(namespaced(element).put(name.qualified(), name)));
        }
        set(element, present == null ? name.qualified() : present, value);
    }

    /** Sets an attribute, or with null removes it. */
    public static void set(Node element, String qualified, @Nullable String value) {
        String old = element.attribute(qualified);
        if (value == null && old == null) {
            return;
        }
        ExpandedName name = nameOf(element, qualified);
        MutationObservers.queue(Mutation.ofAttribute(element, name));
        CustomElements.attributeChanged(element, name, old, value);
        if (value != null) {
            element.edit().attributes.put(qualified, value);
        } else {
            AttributeNodes.release(element, qualified);
            element.edit().attributes.remove(qualified);
            if (name.namespace() != null) {
                element.setPart(new Namespaced(namespaced(element).remove(qualified)));
            }
        }
        Screen.noteChange(element);
        if (name.namespace() == null) {
            changed(element, qualified, value != null);
            SlotAssignment.attributeChanged(element, qualified);
            Subresources.attributeChanged(element, qualified);
        }
    }

    private static io.vavr.collection.TreeMap<String, ExpandedName> namespaced(Node element) {
        Namespaced held = element.part(Namespaced.class);
        return held == null ? io.vavr.collection.TreeMap.empty() : held.names;
    }

    private static void changed(Node element, String name, boolean present) {
        if (name.equals("style")) {
            element.mark(Mark.INEXACT_STYLE, false);
            Restyle.noteDeclarations(element.vm(), element.attributeOrEmpty(name));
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
        } else if (element.is("iframe") && element.isInPage() && navigates(element, name)) {
            DomHost.of(element.vm()).frameRemoved(element.object());
            DomHost.of(element.vm()).frameConnected(element.object());
        }
    }

    private static boolean navigates(Node iframe, String name) {
        return name.equals("srcdoc") || (name.equals("src") && !iframe.hasAttribute("srcdoc"));
    }
}
