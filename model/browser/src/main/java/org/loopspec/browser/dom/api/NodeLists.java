package org.loopspec.browser.dom.api;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.ExpandedName;
import org.loopspec.browser.dom.tree.Forms;
import org.loopspec.browser.dom.tree.Mark;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.Selects;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** {@code NodeList} and {@code HTMLCollection} (DOM, 4.2.10). */
public final class NodeLists {
    /** What a live list holds. */
    enum Filter {
        CHILD_NODES,
        CHILD_ELEMENTS,
        /** The children with one of some names. */
        CHILD_TAGS,
        ROWS,
        TAG,
        /** A namespace, a space and a local name. */
        EXPANDED_NAME,
        CLASS,
        NAME,
        CONTROLS,
        OPTIONS
    }

    private interface Listing extends PlatformObject {
        List<Obj> items(Vm vm);

        @Override
        default @Nullable Value lookUp(Vm vm, Str name) {
            long index = name.arrayIndex();
            List<Obj> items = index < 0 ? List.of() : items(vm);
            return index < 0 ? named(vm, name.text()) : index < items.size() ? items.get((int) index) : null;
        }

        default @Nullable Obj named(Vm vm, String name) {
            return null;
        }

        @Override
        default List<String> names(Vm vm) {
            return PlatformObject.indices(items(vm).size());
        }

        @Override
        default boolean listsNames() {
            return false;
        }
    }

    private record Fixed(List<Obj> nodes) implements Listing {
        @Override
        public List<Obj> items(Vm vm) {
            return nodes;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.values(nodes);
        }
    }

    private record Live(Obj root, Filter filter, String wanted) implements Listing {
        @Override
        public List<Obj> items(Vm vm) {
            Node node = new Node(vm, root);
            return switch (filter) {
                case CHILD_NODES -> node.childObjects(false);
                case CHILD_ELEMENTS -> node.childObjects(true);
                case CHILD_TAGS -> Node.objects(TableMembers.children(node, wanted));
                case ROWS -> Node.objects(TableMembers.rowsOf(node));
                case CONTROLS -> Node.objects(Forms.controls(node));
                case OPTIONS -> Node.objects(Selects.options(node));
                case TAG, EXPANDED_NAME, CLASS, NAME -> Node.objects(node.elements(this::admits));
            };
        }

        private boolean admits(Node element) {
            return switch (filter) {
                case TAG ->
                    wanted.equals("*")
                            || ExpandedName.of(element)
                                    .qualified()
                                    .equals(element.ignoresCase() ? Tokens.lowercase(wanted) : wanted);
                case EXPANDED_NAME ->
                    Stream.of("*", requireNonNullElse(ExpandedName.of(element).namespace(), ""))
                            .anyMatch(space ->
                                    wanted.equals(space + " *") || wanted.equals(space + " " + element.name()));
                case CLASS ->
                    !Tokens.split(wanted).isEmpty()
                            && (Page.hasQuirks(element)
                                    ? Tokens.split(Tokens.lowercase(element.attributeOrEmpty("class")))
                                            .containsAll(Tokens.split(Tokens.lowercase(wanted)))
                                    : ClassList.tokens(element).containsAll(Tokens.split(wanted)));
                default -> wanted.equals(element.attribute("name"));
            };
        }

        @Override
        public @Nullable Obj named(Vm vm, String name) {
            if (filter == Filter.CONTROLS) {
                Node control = Forms.named(Forms.controls(new Node(vm, root)), name);
                return control == null ? null : control.object();
            }
            for (Obj item : isCollection() && !name.isEmpty() ? items(vm) : List.<Obj>of()) {
                Node element = new Node(vm, item);
                if (name.equals(element.attribute("id"))
                        || (name.equals(element.attribute("name")) && !element.has(Mark.FOREIGN))) {
                    return item;
                }
            }
            return null;
        }

        @Override
        public List<String> names(Vm vm) {
            Set<String> names = new LinkedHashSet<>(Listing.super.names(vm));
            for (Obj item : isCollection() ? items(vm) : List.<Obj>of()) {
                Node element = new Node(vm, item);
                names.add(element.attributeOrEmpty("id"));
                names.add(element.has(Mark.FOREIGN) ? "" : element.attributeOrEmpty("name"));
            }
            names.remove("");
            return List.copyOf(names);
        }

        boolean isCollection() {
            return filter != Filter.CHILD_NODES && filter != Filter.NAME;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(root);
            tracer.constant(filter);
            tracer.text(wanted);
        }
    }

    private NodeLists() {}

    public static Obj fixed(Vm vm, List<Node> nodes) {
        return vm.newObject(Interfaces.prototype("NodeList"), new Fixed(Node.objects(nodes)));
    }

    /** Asking again gives the same object. */
    static Obj live(Node root, Filter filter, String wanted) {
        Live list = new Live(root.object(), filter, wanted);
        Intrinsic prototype = Interfaces.prototype(
                switch (filter) {
                    case CONTROLS -> "HTMLFormControlsCollection";
                    case OPTIONS -> "HTMLOptionsCollection";
                    default -> list.isCollection() ? "HTMLCollection" : "NodeList";
                });
        return root.companion(filter + " " + wanted, () -> root.vm().newObject(prototype, list));
    }

    static void declare(Members m, String name) {
        m.attribute("length", NodeLists::length);
        m.method(
                "item",
                1,
                call -> orNull(call.self(Listing.class)
                        .lookUp(call.vm(), Str.of(call.vm().toUint32(call.get(0))))));
        m.iterable(name.equals("NodeList"));
        if (name.equals("HTMLCollection")) {
            m.method("namedItem", 1, call -> orNull(call.self(Listing.class).named(call.vm(), call.text(0))));
        }
    }

    static Value length(Call call) {
        return Num.of(call.self(Listing.class).items(call.vm()).size());
    }

    private static Value orNull(@Nullable Value value) {
        return value == null ? Value.NULL : value;
    }
}
