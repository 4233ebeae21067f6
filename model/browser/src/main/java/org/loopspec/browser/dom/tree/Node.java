package org.loopspec.browser.dom.tree;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** A node as one working heap has it. It is a view for the length of a step: states hold the object. */
public record Node(Vm vm, Obj object) {
    /** Null unless the value is a node. */
    public static @Nullable Node of(Vm vm, @Nullable Value value) {
        return value instanceof Obj object && vm.slots(object, NodeSlots.class) != null ? new Node(vm, object) : null;
    }

    /** The node as a program sees it, or the JavaScript null. */
    public static Value orNull(@Nullable Node node) {
        return node == null ? Value.NULL : node.object;
    }

    public static List<Obj> objects(List<Node> nodes) {
        List<Obj> objects = new ArrayList<>(nodes.size());
        for (Node node : nodes) {
            objects.add(node.object);
        }
        return objects;
    }

    public Kind kind() {
        return read().kind;
    }

    public boolean isElement() {
        return kind() == Kind.ELEMENT;
    }

    /** An element's local name, or the {@code nodeName} of any other node. */
    public String name() {
        return read().name;
    }

    public String nodeName() {
        String name =
                isElement() || kind() == Kind.ATTRIBUTE ? ExpandedName.of(this).qualified() : name();
        return ignoresCase() ? Tokens.uppercase(name) : name;
    }

    /** Whether this is an HTML element in an HTML document, where names are not case-sensitive. */
    public boolean ignoresCase() {
        return isElement() && !has(Mark.FOREIGN) && Page.of(this).isHtml();
    }

    /** Whether this is the HTML element of that name. */
    public boolean is(String tag) {
        return name().equals(tag) && isElement() && !has(Mark.FOREIGN);
    }

    public String data() {
        return read().data;
    }

    /** The node document, which for a document is itself. */
    public Node document() {
        Obj document = read().document;
        return document == null ? this : new Node(vm, document);
    }

    public @Nullable Node parent() {
        Obj parent = read().parent;
        return parent == null ? null : new Node(vm, parent);
    }

    public @Nullable Node parentElement() {
        Node parent = parent();
        return parent != null && parent.isElement() ? parent : null;
    }

    public int childCount() {
        return read().children.size();
    }

    public @Nullable Node child(int index) {
        List<Obj> children = read().children;
        return index >= 0 && index < children.size() ? new Node(vm, children.get(index)) : null;
    }

    /** A fresh list. */
    public List<Node> children() {
        List<Node> children = new ArrayList<>();
        for (Obj child : read().children) {
            children.add(new Node(vm, child));
        }
        vm.spend(children.size());
        return children;
    }

    /** A fresh list. */
    public List<Node> childElements() {
        List<Node> elements = children();
        elements.removeIf(child -> !child.isElement());
        return elements;
    }

    /** The children, or those that are elements, for use before the tree next changes. */
    public List<Obj> childObjects(boolean onlyElements) {
        NodeSlots slots = read();
        if (!onlyElements) {
            return Collections.unmodifiableList(slots.children);
        }
        List<Obj> elements = slots.elementChildren;
        if (elements == null) {
            elements = List.copyOf(objects(childElements()));
            slots.elementChildren = elements;
        }
        return elements;
    }

    /** The next sibling for 1, and the previous one for -1. */
    public @Nullable Node sibling(int direction) {
        Node parent = parent();
        return parent == null ? null : parent.child(index() + direction);
    }

    /** How many siblings come before it. */
    public int index() {
        Node parent = parent();
        return parent == null ? 0 : parent.read().children.indexOf(object);
    }

    /** This node and its ancestors, innermost first. */
    public List<Node> lineage() {
        List<Node> lineage = new ArrayList<>();
        for (Node node = this; node != null; node = node.parent()) {
            lineage.add(node);
        }
        return lineage;
    }

    public @Nullable Node closest(Predicate<Node> test) {
        Node node = this;
        while (node != null && !test.test(node)) {
            node = node.parent();
        }
        return node;
    }

    public Node root() {
        return requireNonNull(closest(node -> node.parent() == null));
    }

    public boolean isConnected() {
        return Shadow.outermostRoot(this).kind() == Kind.DOCUMENT;
    }

    /** Whether it is connected to a document that a window shows. */
    public boolean isInPage() {
        return isConnected() && Page.of(this).isShown();
    }

    public boolean contains(Node other) {
        return other.closest(this::equals) != null;
    }

    /** This node and its descendants, in tree order. */
    public List<Node> subtree() {
        List<Node> nodes = new ArrayList<>();
        Deque<Obj> pending = new ArrayDeque<>();
        for (Obj next = object; next != null; next = pending.poll()) {
            Node node = new Node(vm, next);
            nodes.add(node);
            List<Obj> children = node.read().children;
            for (int i = children.size() - 1; i >= 0; i--) {
                pending.push(children.get(i));
            }
        }
        vm.spend(nodes.size());
        return nodes;
    }

    /** The elements below this node that pass a test, in tree order. */
    public List<Node> elements(Predicate<Node> test) {
        List<Node> nodes = subtree();
        nodes.removeIf(node -> node.equals(this) || !node.isElement() || !test.test(node));
        return nodes;
    }

    public @Nullable Node firstElement(Predicate<Node> test) {
        List<Node> found = elements(test);
        return found.isEmpty() ? null : found.get(0);
    }

    /** The standard's "descendant text content". */
    public String text() {
        StringBuilder text = new StringBuilder();
        for (Node node : subtree()) {
            if (node.kind() == Kind.TEXT) {
                text.append(node.data());
            }
        }
        return text.toString();
    }

    public Map<String, String> attributes() {
        return Collections.unmodifiableMap(read().attributes);
    }

    public @Nullable String attribute(String name) {
        return read().attributes.get(name);
    }

    public String attributeOrEmpty(String name) {
        return read().attributes.getOrDefault(name, "");
    }

    public boolean hasAttribute(String name) {
        return read().attributes.containsKey(name);
    }

    public boolean has(Mark mark) {
        return read().marks.contains(mark);
    }

    public void mark(Mark mark, boolean on) {
        if (on && !has(mark)) {
            edit().marks.add(mark);
        } else if (!on && has(mark)) {
            edit().marks.remove(mark);
        }
    }

    /** Immutable state that another part of the DOM keeps with this node, found by its class. */
    public <T extends Traceable> @Nullable T part(Class<T> type) {
        return type.cast(read().parts.get(type.getName()));
    }

    public void setPart(Traceable part) {
        edit().parts.put(part.getClass().getName(), part);
    }

    public void removePart(Class<? extends Traceable> type) {
        if (part(type) != null) {
            edit().parts.remove(type.getName());
        }
    }

    /** The one object that a member such as {@code style} always gives, made on first use. */
    public Obj companion(String member, Supplier<Obj> maker) {
        Obj companion = read().companions.get(member);
        if (companion == null) {
            companion = maker.get();
            edit().companions.put(member, companion);
        }
        return companion;
    }

    /** The companion if it has been made. */
    public @Nullable Obj companion(String member) {
        return read().companions.get(member);
    }

    /** Replaces a companion, or with null forgets it. */
    public void setCompanion(String member, @Nullable Obj companion) {
        edit().companions.compute(member, (key, old) -> companion);
    }

    /** What people would call an element: {@code div#box}, {@code li.done} or {@code p}. */
    public String label() {
        List<String> classes = Tokens.split(attributeOrEmpty("class"));
        return name() + (hasAttribute("id") ? "#" + attribute("id") : classes.isEmpty() ? "" : "." + classes.get(0));
    }

    NodeSlots read() {
        return vm.require(object, NodeSlots.class);
    }

    NodeSlots edit() {
        NodeSlots slots = vm.edit(object, NodeSlots.class);
        slots.elementChildren = null;
        return slots;
    }
}
