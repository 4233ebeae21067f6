package org.loopspec.runtime.web.fetch;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.inspect.CustomInspection;
import org.loopspec.runtime.inspect.Inspect;
import org.loopspec.runtime.web.PairIterator;
import org.loopspec.runtime.web.Pairs;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.WebIdl;

/** The slots of a {@code Headers} (Fetch Standard, 5.1). Names are kept as they were given. */
public record Headers(List<Pair> given, boolean immutable) implements Pairs {
    public static final Intrinsic CONSTRUCTOR = Intrinsic.of(
            "Headers",
            d -> WebIdl.constructor(
                    d,
                    "Headers",
                    0,
                    Headers.PROTOTYPE,
                    (vm, args) -> vm.newInstance(args, Headers.PROTOTYPE, from(vm, args.get(0)))));

    private static final Intrinsic PROTOTYPE = Intrinsic.of("Headers.prototype", Headers::declarePrototype);
    private static final String SET_COOKIE = "set-cookie";

    /** What the constructor makes of its argument. */
    static Headers from(Vm vm, Value init) {
        if (init.isUndefined()) {
            return new Headers(List.of(), false);
        }
        if (!(init instanceof Obj source)) {
            throw vm.typeError("Headers constructor: the argument is neither a sequence nor a record.");
        }
        Headers other = vm.slots(source, Headers.class);
        return new Headers(
                other != null
                        ? other.given
                        : Pairs.from(vm, source).stream()
                                .map(pair -> checked(vm, "append", pair))
                                .toList(),
                false);
    }

    Obj toObject(Vm vm) {
        return vm.newObject(PROTOTYPE, this);
    }

    /** The values under a name, joined; null if there is none. */
    public @Nullable String get(String name) {
        List<String> values = values(name);
        return values.isEmpty() ? null : String.join(", ", values);
    }

    /** These headers, with a content type unless they have one or it is empty. */
    Headers withDefaultType(String type) {
        return type.isEmpty() || get("content-type") != null
                ? this
                : new Headers(plus(new Pair("content-type", type)), immutable);
    }

    /** The standard's "sort and combine". */
    @Override
    public List<Pair> pairs(Vm vm) {
        return given.stream()
                .map(pair -> pair.name().toLowerCase(Locale.ROOT))
                .distinct()
                .sorted()
                .flatMap(name -> (name.equals(SET_COOKIE)
                                ? values(name).stream()
                                : Stream.of(String.join(", ", values(name))))
                        .map(value -> new Pair(name, value)))
                .toList();
    }

    private List<String> values(String name) {
        return given.stream()
                .filter(pair -> pair.name().equalsIgnoreCase(name))
                .map(Pair::value)
                .toList();
    }

    private List<Pair> plus(Pair pair) {
        return Stream.concat(given.stream(), Stream.of(pair)).toList();
    }

    private Headers without(String name) {
        return new Headers(
                given.stream()
                        .filter(pair -> !pair.name().equalsIgnoreCase(name))
                        .toList(),
                immutable);
    }

    private static void declarePrototype(Declaration d) {
        WebIdl.prototype(d, "Headers", CONSTRUCTOR);
        d.method("append", 2, (vm, args) -> store(vm, args, self(vm, args).plus(pair(vm, args))));
        d.method("delete", 1, (vm, args) -> store(vm, args, self(vm, args).without(name(vm, args)).given));
        d.method("get", 1, (vm, args) -> {
            String value = self(vm, args).get(name(vm, args));
            return value == null ? Value.NULL : Str.of(value);
        });
        d.method("has", 1, (vm, args) -> Bool.of(self(vm, args).get(name(vm, args)) != null));
        d.method(
                "set",
                2,
                (vm, args) ->
                        store(vm, args, self(vm, args).without(name(vm, args)).plus(pair(vm, args))));
        d.method(
                "getSetCookie",
                0,
                (vm, args) -> vm.newArray(
                        self(vm, args).values(SET_COOKIE).stream().map(Str::of).toList()));
        PairIterator.declare(d, "Headers");
        CustomInspection.declare(d, (vm, args) -> {
            Headers headers = self(vm, args);
            Obj shown = vm.newObject();
            Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
            for (Pair pair : headers.given) {
                if (names.add(pair.name())) {
                    vm.define(shown, pair.name(), Str.of(String.join(", ", headers.values(pair.name()))));
                }
            }
            return Str.of("Headers " + Inspect.of(vm, shown, CustomInspection.nested(vm, args)));
        });
    }

    private static Headers self(Vm vm, Args args) {
        return Receiver.slots(vm, args, Headers.class, "Headers");
    }

    private static String name(Vm vm, Args args) {
        return checked(vm, vm.nameOf(args.callee()), new Pair(vm.toText(args.get(0)), ""))
                .name();
    }

    private static Pair pair(Vm vm, Args args) {
        return checked(vm, vm.nameOf(args.callee()), new Pair(vm.toText(args.get(0)), vm.toText(args.get(1))));
    }

    private static Pair checked(Vm vm, String method, Pair pair) {
        String value = pair.value().trim();
        if (!pair.name().matches("[!#$%&'*+.^_`|~0-9A-Za-z-]+")) {
            throw vm.typeError("Headers." + method + ": \"" + pair.name() + "\" is an invalid header name.");
        }
        if (value.chars().anyMatch(c -> c == 0 || c == '\n' || c == '\r' || c > 0xFF)) {
            throw vm.typeError("Headers." + method + ": \"" + value + "\" is an invalid header value.");
        }
        return new Pair(pair.name(), value);
    }

    private static Value store(Vm vm, Args args, List<Pair> pairs) {
        if (self(vm, args).immutable) {
            throw vm.typeError("immutable");
        }
        vm.setSlots((Obj) args.thisValue(), new Headers(pairs, false));
        return Value.UNDEFINED;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.items(given);
        tracer.flag(immutable);
    }
}
