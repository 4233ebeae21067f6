package org.loopspec.js.builtins.json;

import org.loopspec.js.Args;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The slots of an object that {@code JSON.stringify} writes as the given text. */
record RawJson(String text) implements Slots {
    private static final String SPACE = "\t\n\r ";

    /** {@code JSON.rawJSON}. */
    static Value create(Vm vm, Args args) {
        String text = vm.toText(args.get(0));
        if (text.isEmpty()
                || SPACE.indexOf(text.charAt(0)) >= 0
                || SPACE.indexOf(text.charAt(text.length() - 1)) >= 0
                || Json.parse(vm, text) instanceof Obj) {
            throw vm.syntaxError("Invalid value for JSON.rawJSON");
        }
        Obj raw = vm.create(null, new RawJson(text));
        vm.define(raw, "rawJSON", Str.of(text), Property.ENUMERABLE);
        vm.tryPreventExtensions(raw);
        return raw;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(text);
    }
}
