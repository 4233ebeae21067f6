package org.loopspec.browser.dom.tree;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code Attr} nodes (DOM, 4.9.2). One is made only when a program asks for it, and is a view of its element. */
public final class AttributeNodes {
    private static final String OWNER = "owner element";

    private AttributeNodes() {}

    /** The node of an element's attribute, or null if it has none of that qualified name. */
    public static @Nullable Node of(Node element, @Nullable String qualified) {
        if (qualified == null || !element.hasAttribute(qualified)) {
            return null;
        }
        return new Node(element.vm(), element.companion(key(qualified), () -> {
            Node attribute = Nodes.attribute(element, Attributes.nameOf(element, qualified), "");
            attribute.setCompanion(OWNER, element.object());
            return attribute.object();
        }));
    }

    public static @Nullable Node owner(Node attribute) {
        return Node.of(attribute.vm(), attribute.companion(OWNER));
    }

    public static String value(Node attribute) {
        Node owner = owner(attribute);
        return owner == null ? attribute.data() : requireNonNull(Attributes.read(owner, attribute.nodeName()));
    }

    public static void setValue(Node attribute, String value) {
        Node owner = owner(attribute);
        if (owner == null) {
            attribute.edit().data = value;
        } else {
            Attributes.set(owner, attribute.nodeName(), value);
        }
    }

    /** The standard's "set an attribute". It gives the node that was replaced. */
    public static @Nullable Node set(Node element, Node attribute) {
        Node owner = owner(attribute);
        if (owner != null && !owner.equals(element)) {
            throw new DomError(
                    "InUseAttributeError",
                    "The node provided is an attribute node that is already an attribute of another Element.");
        }
        ExpandedName name = ExpandedName.of(attribute);
        String present = Attributes.find(element, name.namespace(), name.local());
        Node old = of(element, present);
        if (present != null && !present.equals(name.qualified())) {
            throw element.vm().notModelled("changing the prefix of the attribute " + present);
        }
        if (owner == null) {
            release(element, name.qualified());
            element.setCompanion(key(name.qualified()), attribute.object());
            attribute.setCompanion(OWNER, element.object());
            attribute.edit().document = element.document().object();
            Attributes.set(element, name, attribute.data());
        }
        return old;
    }

    /** An attribute is about to leave its element. Its node keeps the value. */
    static void release(Node element, String qualified) {
        Node attribute = Node.of(element.vm(), element.companion(key(qualified)));
        if (attribute != null) {
            attribute.edit().data = element.attributeOrEmpty(qualified);
            attribute.setCompanion(OWNER, null);
            element.setCompanion(key(qualified), null);
        }
    }

    /** The nodes that have been made for an element's attributes. */
    static List<Node> made(Node element) {
        return element.attributes().keySet().stream()
                .filter(name -> element.companion(key(name)) != null)
                .map(name -> requireNonNull(of(element, name)))
                .toList();
    }

    private static String key(String qualified) {
        return "attribute " + qualified;
    }
}
