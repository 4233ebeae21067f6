package org.loopspec.js.builtins.intl;

import java.util.List;
import java.util.function.BiConsumer;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Member;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** One class of {@code Intl}: its constructor, and the ways to declare its methods. */
final class Service {
    /** A method's code, given its receiver's settings. */
    @FunctionalInterface
    interface Method {
        Value call(Vm vm, Settings settings, Args args);
    }

    final Intrinsic constructor;
    private final Intrinsic prototype;
    private final String name;
    private final List<Option> options;

    Service(String name, List<Option> options, BiConsumer<Service, Declaration> methods) {
        this.name = name;
        this.options = options;
        this.constructor = Intrinsic.of("Intl." + name, this::declareConstructor);
        this.prototype = Intrinsic.of("Intl." + name + ".prototype", d -> {
            d.instancesOf(constructor);
            methods.accept(this, d);
            d.tag("Intl." + name);
        });
    }

    /** A class whose instances can be made and kept, but that has only the names of these methods. */
    static Service unmodelled(String name, String... methods) {
        return new Service(name, List.of(), (service, d) -> {
            for (String method : methods) {
                d.unmodelledMethod(method, 1);
            }
        });
    }

    private void declareConstructor(Declaration d) {
        Member member = d.constructor(
                name,
                0,
                prototype,
                (vm, args) -> vm.newInstance(args, prototype, settings(vm, args.get(0), args.get(1))));
        if (List.of("Collator", "DateTimeFormat", "NumberFormat").contains(name)) {
            member.callable();
        }
        d.method(
                "supportedLocalesOf",
                1,
                (vm, args) -> vm.newArray(Settings.supported(vm, args.get(0)).stream()
                        .map(Str::of)
                        .toList()));
    }

    Settings settings(Vm vm, Value locales, Value given) {
        return Settings.read(vm, name, options, locales, given);
    }

    void method(Declaration d, String method, int length, Method body) {
        d.method(method, length, (vm, args) -> body.call(vm, receiver(vm, args), args));
    }

    /** A getter of a function that is bound to the receiver, as {@code format} and {@code compare} are. */
    void boundMethod(Declaration d, String method, int length, Method body) {
        Native code = Native.of(
                "", length, (vm, args) -> body.call(vm, vm.require(args.capturedObject(0), Settings.class), args));
        Symbol key = Symbol.hidden("Intl." + name + "." + method);
        d.getter(method, (vm, args) -> {
            receiver(vm, args);
            Obj self = (Obj) args.thisValue();
            if (!vm.hasOwn(self, key)) {
                vm.define(self, key, vm.closure(code, self));
            }
            return vm.get(self, key);
        });
    }

    private Settings receiver(Vm vm, Args args) {
        Settings settings = Checks.receiver(vm, args, Settings.class, "Intl." + name);
        if (!settings.service().equals(name)) {
            throw Checks.incompatible(vm, args, "Intl." + name);
        }
        return settings;
    }
}
