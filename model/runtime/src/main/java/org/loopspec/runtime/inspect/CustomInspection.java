package org.loopspec.runtime.inspect;

import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** Objects that say for themselves how they are printed, through {@code util.inspect.custom}. */
public final class CustomInspection {
    public static final Symbol KEY = Symbol.registered("nodejs.util.inspect.custom");

    private static final Native STYLIZE = Native.of("stylize", 2, (vm, args) -> {
        Style style = Style.named(vm.toText(args.get(1)));
        return style == null || !vm.toBoolean(args.captured(0))
                ? args.get(0)
                : Str.of(style.paint(vm.toText(args.get(0))));
    });

    private CustomInspection() {}

    /** Under Node, has a prototype's instances printed as their class and these attributes. */
    public static void showing(Declaration d, String... attributes) {
        declare(d, (vm, args) -> {
            String name = vm.nameOf(vm.get(args.thisValue(), Str.CONSTRUCTOR));
            if (vm.toNumber(args.get(0)) < 0) {
                return Str.of(name);
            }
            if (nested(vm, args).showHidden) {
                throw vm.notModelled("printing the hidden fields of a " + name);
            }
            Obj shown = vm.newObject();
            for (String attribute : attributes) {
                vm.define(shown, attribute, vm.get(args.thisValue(), attribute));
            }
            return Str.of(name + " " + Inspect.of(vm, shown, nested(vm, args)));
        });
    }

    /** Under Node, gives a prototype its own way of being printed. */
    public static void declare(Declaration d, Native.Body body) {
        if (!d.engine().isBrowser()) {
            d.method(KEY, 2, body).attributes(Property.METHOD);
        }
    }

    /** The options for what is inside the object, given the arguments of its custom function. */
    public static InspectOptions nested(Vm vm, Args args) {
        InspectOptions options = InspectOptions.current(vm).overriddenBy(vm, args.get(1));
        return options.with(vm, "depth", options.depth - 1);
    }

    /** What an object's own function makes of it: the object itself, if it has none. */
    static Value apply(Vm vm, Obj shown, Obj target, InspectOptions options, int level) {
        Value custom = vm.get(target, KEY);
        if (!vm.isCallable(custom) || custom.equals(vm.intrinsic(Inspect.FUNCTION)) || isPrototype(vm, target)) {
            return shown;
        }
        Obj given = vm.newObject();
        vm.define(given, "stylize", vm.closure(STYLIZE, Bool.of(options.colors)));
        options.asProperties().forEach((name, value) -> vm.define(given, name, value));
        return vm.call(custom, shown, Num.of(options.depth - level), given, vm.intrinsic(Inspect.FUNCTION));
    }

    private static boolean isPrototype(Vm vm, Obj object) {
        Property constructor = vm.getOwnProperty(object, Str.CONSTRUCTOR);
        return constructor != null
                && vm.peekData(constructor.value(), Str.PROTOTYPE).equals(object);
    }
}
