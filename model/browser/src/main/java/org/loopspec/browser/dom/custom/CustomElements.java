package org.loopspec.browser.dom.custom;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.api.Interfaces;
import org.loopspec.browser.dom.api.Members;
import org.loopspec.browser.dom.events.Series;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.ExpandedName;
import org.loopspec.browser.dom.tree.Mark;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Nodes;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.Steps;

/** What the tree's algorithms do for custom elements. */
public final class CustomElements {
    private static final Pattern NAME = Pattern.compile("(?=.*-)[a-z][^A-Z\\t\\n\\f\\r \\x00/>]*");
    private static final List<String> RESERVED = Tokens.split("annotation-xml color-profile font-face font-face-src"
            + " font-face-uri font-face-format font-face-name missing-glyph");

    /** The call of a lifecycle callback. */
    private record Callback(Obj element, Value function, List<Value> arguments) implements Steps {
        @Override
        public Steps advance(Vm vm) {
            try {
                vm.call(function, element, arguments.toArray(new Value[0]));
            } catch (Thrown thrown) {
                Embedding.of(vm).reportException(thrown.value());
            }
            return Series.DONE;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(element);
            tracer.value(function);
            tracer.values(arguments);
        }
    }

    private CustomElements() {}

    public static boolean isValidName(String name) {
        return name.contains("-") && NAME.matcher(name).matches() && !RESERVED.contains(name);
    }

    /** Whether a node's document has a definition of that name. */
    public static boolean isDefined(Node node, String name) {
        return Registry.lookUp(node, name) != null;
    }

    /** What {@code :defined} matches. */
    public static boolean isDefined(Node element) {
        return isCustom(element) || element.has(Mark.FOREIGN) || !isValidName(element.name());
    }

    /** The standard's "create an element", which runs a custom element's constructor at once. */
    public static Node create(Node document, ExpandedName name) {
        return ExpandedName.HTML.equals(name.namespace()) && isDefined(document, name.local())
                ? accept(document, name.local(), runConstructor(document, name.local()))
                : Nodes.element(document, name);
    }

    /** The first half of creating a custom element. It gives null if the constructor throws. */
    public static @Nullable Obj runConstructor(Node document, String name) {
        Vm vm = document.vm();
        try {
            return vm.construct(vm.require(requireNonNull(Registry.lookUp(document, name)), Definition.class)
                    .constructor());
        } catch (Thrown thrown) {
            Embedding.of(vm).reportException(thrown.value());
            return null;
        }
    }

    /** The second half: what the constructor made, or an unknown element if that will not do. */
    public static Node accept(Node document, String name, @Nullable Obj made) {
        Vm vm = document.vm();
        try {
            if (made != null) {
                return checked(vm, made, name);
            }
        } catch (Thrown thrown) {
            Embedding.of(vm).reportException(thrown.value());
        }
        Node failed = Nodes.element(document, name);
        vm.trySetPrototype(failed.object(), vm.intrinsic(Interfaces.prototype("HTMLUnknownElement")));
        failed.setPart(new CustomState(requireNonNull(Registry.lookUp(document, name)), false));
        return failed;
    }

    private static Node checked(Vm vm, Obj made, String name) {
        String failure = "Failed to execute 'createElement' on 'Document': The result must ";
        Node element = Node.of(vm, made);
        if (element == null || !element.is(element.name())) {
            throw vm.typeError(failure + "implement HTMLElement interface");
        }
        String fault = !element.attributes().isEmpty()
                ? "not have attributes"
                : element.childCount() > 0
                        ? "not have children"
                        : element.parent() != null
                                ? "not have a parent"
                                : element.is(name) ? null : "have the same localName";
        if (fault != null) {
            throw DomException.error(vm, "NotSupportedError", failure + fault);
        }
        return element;
    }

    /**
     * The constructor {@code HTMLElement}, as a custom element's {@code super()} calls it. Windows share that function
     * here, so the class itself says whose it is.
     */
    public static Obj construct(Vm vm, Obj newTarget) {
        for (Obj each : DomHost.of(vm).documents()) {
            Registry registry = Registry.find(new Node(vm, each));
            Obj definition = registry == null ? null : registry.definitionOf(vm, newTarget);
            if (definition != null) {
                return construct(new Node(vm, each), definition, newTarget);
            }
        }
        throw DomError.type("Illegal constructor");
    }

    private static Obj construct(Node document, Obj definition, Obj newTarget) {
        Vm vm = document.vm();
        Obj prototype = vm.prototypeFor(newTarget, Interfaces.prototype("HTMLElement"));
        Obj element = beingUpgraded(vm, definition);
        if (element == null) {
            Node made = Nodes.element(
                    document, vm.require(definition, Definition.class).name());
            made.setPart(new CustomState(definition, true));
            element = made.object();
        }
        vm.trySetPrototype(element, prototype);
        return element;
    }

    private static @Nullable Obj beingUpgraded(Vm vm, Obj definition) {
        for (Upgrade.UnderWay entry : DomHost.of(vm).reactions().upgrades) {
            if (entry.upgrade.definition().equals(definition)) {
                if (entry.isConstructed) {
                    throw DomError.type("This instance is already constructed");
                }
                entry.isConstructed = true;
                return entry.upgrade.element();
            }
        }
        return null;
    }

    public static void tryToUpgrade(Node element) {
        boolean waits =
                element.name().contains("-") && element.is(element.name()) && element.part(CustomState.class) == null;
        Obj definition = waits ? Registry.lookUp(element, element.name()) : null;
        if (definition != null) {
            Reactions.enqueue(element, new Upgrade(element.object(), definition));
        }
    }

    public static void connected(Node node) {
        if (isCustom(node)) {
            enqueue(node, "connectedCallback");
        } else {
            tryToUpgrade(node);
        }
    }

    public static void disconnected(Node node) {
        if (isCustom(node)) {
            enqueue(node, "disconnectedCallback");
        }
    }

    public static void adopted(Node node, Node from, Node to) {
        if (isCustom(node)) {
            enqueue(node, "adoptedCallback", from.object(), to.object());
        }
    }

    public static void attributeChanged(Node element, ExpandedName name, @Nullable String old, @Nullable String value) {
        if (isCustom(element)) {
            enqueueAttributeChange(element, name, old, value);
        }
    }

    static void enqueueAttributeChange(Node element, ExpandedName name, @Nullable String old, @Nullable String value) {
        if (definitionOf(element).observed().contains(name.local())) {
            enqueue(
                    element,
                    "attributeChangedCallback",
                    Str.of(name.local()),
                    Members.orNull(old),
                    Members.orNull(value),
                    Members.orNull(name.namespace()));
        }
    }

    static void enqueue(Node element, String callback, Value... arguments) {
        Value function = element.vm().get(definitionOf(element).callbacks(), callback);
        if (!function.isUndefined()) {
            Reactions.enqueue(element, new Callback(element.object(), function, List.of(arguments)));
        }
    }

    private static boolean isCustom(Node node) {
        CustomState state = node.part(CustomState.class);
        return state != null && state.isCustom();
    }

    private static Definition definitionOf(Node element) {
        return element.vm()
                .require(requireNonNull(element.part(CustomState.class)).definition(), Definition.class);
    }
}
