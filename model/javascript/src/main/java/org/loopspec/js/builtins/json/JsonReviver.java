package org.loopspec.js.builtins.json;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The standard's InternalizeJSONProperty. From Node 21 on, the reviver is also given each primitive's text. */
record JsonReviver(Vm vm, Value reviver, boolean showsSource) {
    static Value revive(Vm vm, String text, Value reviver) {
        boolean showsSource = vm.engine().since(21);
        JsonParser.Parsed parsed = new JsonParser(vm, text, showsSource).document();
        return new JsonReviver(vm, reviver, showsSource).walk(Json.holder(vm, parsed.value()), Str.EMPTY, parsed);
    }

    private Value walk(Obj holder, Str key, JsonParser.@Nullable Parsed original) {
        Value value = vm.get(holder, key);
        JsonParser.Parsed parsed = original != null && original.value().equals(value) ? original : null;
        if (value instanceof Obj object) {
            vm.descend();
            try {
                walkParts(object, parsed == null ? Map.of() : parsed.parts());
            } finally {
                vm.ascend();
            }
        }
        if (!showsSource) {
            return vm.call(reviver, holder, key, value);
        }
        Obj context = vm.newObject();
        String source = parsed == null ? null : parsed.source();
        if (source != null) {
            vm.define(context, "source", Str.of(source));
        }
        return vm.call(reviver, holder, key, value, context);
    }

    private void walkParts(Obj object, Map<Str, JsonParser.Parsed> parts) {
        List<Str> keys = vm.isArray(object) ? null : vm.enumerableKeys(object);
        long count = keys == null ? vm.lengthOf(object) : keys.size();
        for (long i = 0; i < count; i++) {
            Str key = keys == null ? Str.of(i) : keys.get((int) i);
            Value revived = walk(object, key, parts.get(key));
            if (revived.isUndefined()) {
                vm.tryDelete(object, key);
            } else {
                vm.tryCreate(object, key, revived);
            }
        }
    }
}
