package org.loopspec.runtime.inspect;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Engine;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.interpret.Closure;

/** What an object is an instance of: its constructor's name, or null without a prototype, and its tag. */
record ClassName(@Nullable String constructor, String tag, Engine engine) {
    static ClassName of(Inspector inspector, Obj object) {
        Vm vm = inspector.vm;
        boolean listed = inspector.options.showHidden
                ? vm.hasOwn(object, Symbol.TO_STRING_TAG)
                : vm.isEnumerable(object, Symbol.TO_STRING_TAG);
        String tag = !listed && quietly(vm, object, Symbol.TO_STRING_TAG) instanceof Str text ? text.text() : "";
        return new ClassName(constructorOf(inspector, object), tag, vm.engine());
    }

    /** A property, or undefined if its getter throws. */
    static Value quietly(Vm vm, Obj object, Key key) {
        try {
            return vm.get(object, key);
        } catch (Thrown thrown) {
            return Value.UNDEFINED;
        }
    }

    private static @Nullable String constructorOf(Inspector inspector, Obj object) {
        Vm vm = inspector.vm;
        for (Obj holder = object; holder != null; holder = vm.prototypeOf(holder)) {
            Property own = vm.getOwnProperty(holder, Str.CONSTRUCTOR);
            if (own != null
                    && !vm.nameOf(own.value()).isEmpty()
                    && vm.peekData(own.value(), Str.PROTOTYPE) instanceof Obj prototype
                    && vm.inherits(object, prototype)) {
                return vm.nameOf(own.value());
            }
        }
        Obj prototype = vm.prototypeOf(object);
        if (prototype == null) {
            return null;
        }
        String inherited = constructorOf(inspector, prototype);
        InspectOptions shallow = inspector.options.with(vm, "depth", -1).with(vm, "customInspect", Value.FALSE);
        String maker = vm.get(object, Closure.MAKER) instanceof Str name && name.length() > 0 ? name.text() : "Object";
        return maker + " <" + (inherited == null ? Inspect.of(vm, prototype, shallow) : inherited) + ">";
    }

    boolean is(String name) {
        return name.equals(constructor);
    }

    /** Such as "Map(2)" or "[Object: null prototype] [Tag]". The fallback names the kind of object. */
    String prefix(String fallback, String size) {
        if (constructor == null) {
            return "[" + fallback + size + ": null prototype]" + (tag.equals(fallback) ? "" : bracketedTag());
        }
        return constructor + size + (repeatsTag(constructor) ? "" : bracketedTag());
    }

    /** The tag, with a space before it, unless it says nothing new. */
    String tagSuffix() {
        return tag.equals(constructor) ? "" : bracketedTag();
    }

    private String bracketedTag() {
        return tag.isEmpty() ? "" : " [" + tag + "]";
    }

    private boolean repeatsTag(String name) {
        int end = name.indexOf(tag) + tag.length();
        return engine.since(24)
                ? name.contains(tag) && (end == name.length() || Character.isUpperCase(name.charAt(end)))
                : name.equals(tag);
    }
}
