package org.loopspec.browser.dom.custom;

import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.api.Interfaces;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Shadow;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/**
 * The slots of a {@code CustomElementRegistry}.
 *
 * @param definitions an object that no program sees, with each definition under its name
 * @param awaited likewise, with the promises of {@code whenDefined}
 * @param isDefining whether {@code define} is reading a class
 */
public record Registry(Obj document, Obj definitions, Obj awaited, boolean isDefining) implements Slots {
    private static final String KEY = "customElements";

    /** That of a window's document. */
    public static Obj of(Node document) {
        Vm vm = document.vm();
        return document.companion(
                KEY,
                () -> vm.newObject(
                        Interfaces.prototype("CustomElementRegistry"),
                        new Registry(document.object(), vm.create(null, null), vm.create(null, null), false)));
    }

    /** The standard's "look up a custom element definition", in a node's document. */
    static @Nullable Obj lookUp(Node node, String name) {
        Registry registry = find(node);
        return registry != null && node.vm().get(registry.definitions, name) instanceof Obj found ? found : null;
    }

    static @Nullable Registry find(Node node) {
        Obj registry = node.document().companion(KEY);
        return registry == null ? null : node.vm().require(registry, Registry.class);
    }

    public static void define(Vm vm, Obj self, String name, Obj constructor) {
        Registry registry = vm.require(self, Registry.class);
        registry.checkFree(vm, name, constructor);
        vm.setSlots(self, new Registry(registry.document, registry.definitions, registry.awaited, true));
        Obj definition;
        try {
            definition = vm.create(null, Definition.read(vm, name, constructor));
        } finally {
            vm.setSlots(self, registry);
        }
        vm.define(registry.definitions, name, definition);
        for (Node element : Shadow.elements(new Node(vm, registry.document))) {
            if (element.is(name)) {
                CustomElements.tryToUpgrade(element);
            }
        }
        if (vm.get(registry.awaited, name) instanceof Obj promise) {
            vm.delete(registry.awaited, name);
            vm.resolvePromise(promise, constructor);
        }
    }

    private void checkFree(Vm vm, String name, Obj constructor) {
        if (!vm.isConstructor(constructor)) {
            throw DomError.type("constructor argument is not a constructor");
        }
        checkName(name);
        if (vm.has(definitions, name)) {
            throw new DomError(
                    "NotSupportedError", "the name \"" + name + "\" has already been used with this registry");
        }
        if (definitionOf(vm, constructor) != null) {
            throw new DomError("NotSupportedError", "this constructor has already been used with this registry");
        }
        if (isDefining) {
            throw new DomError("NotSupportedError", "an element definition is already being processed");
        }
    }

    /** The constructor of a name, or undefined. */
    public Value constructorOf(Vm vm, String name) {
        Definition definition = vm.slots(vm.get(definitions, name), Definition.class);
        return definition == null ? Value.UNDEFINED : definition.constructor();
    }

    public @Nullable String nameOf(Vm vm, Value constructor) {
        Obj definition = definitionOf(vm, constructor);
        return definition == null
                ? null
                : vm.require(definition, Definition.class).name();
    }

    public Obj whenDefined(Vm vm, String name) {
        checkName(name);
        if (vm.has(definitions, name)) {
            return vm.promiseResolve(constructorOf(vm, name));
        }
        if (!vm.has(awaited, name)) {
            vm.define(awaited, name, vm.newPromise());
        }
        return (Obj) vm.get(awaited, name);
    }

    @Nullable
    Obj definitionOf(Vm vm, Value constructor) {
        for (Str name : vm.enumerableKeys(definitions)) {
            if (constructorOf(vm, name.text()).equals(constructor)) {
                return (Obj) vm.get(definitions, name);
            }
        }
        return null;
    }

    private static void checkName(String name) {
        if (!CustomElements.isValidName(name)) {
            throw new DomError("SyntaxError", "\"" + name + "\" is not a valid custom element name");
        }
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(document);
        tracer.value(definitions);
        tracer.value(awaited);
        tracer.flag(isDefining);
    }
}
