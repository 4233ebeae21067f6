package org.loopspec.browser.dom.api;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.custom.CustomElements;
import org.loopspec.browser.dom.custom.Registry;
import org.loopspec.browser.dom.events.Focus;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Shadow;
import org.loopspec.browser.dom.tree.SlotAssignment;
import org.loopspec.js.Bool;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** Web components: shadow roots, slots and the registry of custom elements. */
final class ShadowMembers {
    private ShadowMembers() {}

    static void host(Members m) {
        slottable(m);
        m.relative("shadowRoot", node -> ifOpen(Shadow.rootOf(node)));
        m.method("attachShadow", 1, ShadowMembers::attach);
    }

    static void slottable(Members m) {
        m.relative("assignedSlot", node -> ifOpen(SlotAssignment.slotOf(node)));
    }

    static void root(Members m) {
        ElementMembers.innerHtml(m);
        SheetMembers.adopter(m);
        m.relative("host", Shadow::hostOf);
        m.getter("mode", root -> Str.of(Shadow.isClosed(root) ? "closed" : "open"));
        m.getter(
                "delegatesFocus",
                root -> Bool.of(requireNonNull(root.part(Shadow.class)).delegatesFocus()));
        m.getter("slotAssignment", root -> Str.of("named"));
        m.getter("clonable", root -> Value.FALSE);
        m.relative("activeElement", root -> {
            Node focused = Focus.seenFrom(root);
            return focused != null && focused.root().equals(root) ? focused : null;
        });
    }

    static void slot(Members m) {
        m.method("assignedNodes", 0, call -> call.vm().newArray(Node.objects(assigned(call))));
        m.method(
                "assignedElements",
                0,
                call -> call.vm()
                        .newArray(Node.objects(
                                assigned(call).stream().filter(Node::isElement).toList())));
    }

    static void registry(Members m) {
        m.procedure("define", 2, call -> {
            String name = call.text(0);
            if (!call.option(2, "extends").isUndefined()) {
                throw call.vm().notModelled("a customized built-in element");
            }
            Registry.define(call.vm(), call.receiver(Registry.class), name, (Obj) call.get(1));
        });
        m.method("get", 1, call -> call.self(Registry.class).constructorOf(call.vm(), call.text(0)));
        m.method("getName", 1, call -> Members.orNull(call.self(Registry.class).nameOf(call.vm(), call.get(0))));
        m.procedure("upgrade", 1, call -> Shadow.elements(call.node(0)).forEach(CustomElements::tryToUpgrade));
        m.method("whenDefined", 1, call -> call.self(Registry.class).whenDefined(call.vm(), call.text(0)));
    }

    private static Value attach(Call call) {
        Vm vm = call.vm();
        boolean clonable = vm.toBoolean(call.option(0, "clonable"));
        boolean delegatesFocus = vm.toBoolean(call.option(0, "delegatesFocus"));
        String mode = vm.toText(call.option(0, "mode"));
        if (!mode.equals("open") && !mode.equals("closed")) {
            throw DomError.type("The provided value '" + mode + "' is not a valid enum value of type ShadowRootMode.");
        }
        if (clonable || call.option(0, "slotAssignment").equals(Str.of("manual"))) {
            throw vm.notModelled("a shadow root that is clonable, or whose slots are assigned by hand,");
        }
        return Shadow.attach(call.self(), mode.equals("open"), delegatesFocus).object();
    }

    private static List<Node> assigned(Call call) {
        return call.vm().toBoolean(call.option(0, "flatten"))
                ? SlotAssignment.flattened(call.self())
                : SlotAssignment.assignedTo(call.self());
    }

    private static @Nullable Node ifOpen(@Nullable Node node) {
        return node == null || Shadow.isClosed(node.root()) ? null : node;
    }
}
