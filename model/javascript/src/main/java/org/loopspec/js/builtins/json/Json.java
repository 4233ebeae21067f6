package org.loopspec.js.builtins.json;

import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** {@code JSON} (ECMA-262, 25.5), and the same operations for hosts. */
public final class Json {
    public static final Intrinsic JSON = Intrinsic.of("JSON", Json::declare);

    private Json() {}

    private static void declare(Declaration d) {
        d.method("parse", 2, (vm, args) -> {
            String text = vm.toText(args.get(0));
            return vm.isCallable(args.get(1)) ? JsonReviver.revive(vm, text, args.get(1)) : parse(vm, text);
        });
        d.method("stringify", 3, (vm, args) -> stringify(vm, args.get(0), args.get(1), args.get(2)));
        d.tag("JSON");
        d.method("rawJSON", 1, RawJson::create).since(21);
        d.method("isRawJSON", 1, (vm, args) -> Bool.of(vm.hasSlots(args.get(0), RawJson.class)))
                .since(21);
    }

    /** What {@code JSON.parse} gives, or throws. */
    public static Value parse(Vm vm, String text) {
        return new JsonParser(vm, text, false).document().value();
    }

    /** What {@code JSON.stringify} gives: a string or undefined. */
    public static Value stringify(Vm vm, Value value) {
        return stringify(vm, value, Value.UNDEFINED, Value.UNDEFINED);
    }

    public static Value stringify(Vm vm, Value value, Value replacer, Value space) {
        return new JsonSerializer(vm, replacer, space).document(value);
    }

    /** An ordinary object whose only property, the empty string, is a value. */
    static Obj holder(Vm vm, Value value) {
        Obj holder = vm.newObject();
        vm.define(holder, Str.EMPTY, value);
        return holder;
    }
}
