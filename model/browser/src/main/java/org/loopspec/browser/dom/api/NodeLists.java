package org.loopspec.browser.dom.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.Forms;
import org.loopspec.browser.dom.tree.Node;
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
        TAG,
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
                case CONTROLS -> Node.objects(Forms.controls(node));
                case OPTIONS -> Node.objects(Selects.options(node));
                case TAG, CLASS, NAME -> Node.objects(node.elements(this::admits));
            };
        }

        private boolean admits(Node element) {
            return switch (filter) {
                case TAG -> wanted.equals("*") || element.name().equalsIgnoreCase(wanted);
                case CLASS -> !wanted.isBlank() && ClassList.tokens(element).containsAll(Tokens.split(wanted));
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
                if (name.equals(element.attribute("id")) || name.equals(element.attribute("name"))) {
                    return item;
                }
            }
            return null;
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
