package org.loopspec.node.lib;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.string.UriFunctions;
import org.loopspec.runtime.web.Pairs;
import org.loopspec.runtime.web.url.Percent;
import org.loopspec.runtime.web.url.SearchParams;

/** The module {@code querystring} (lib/querystring.js). */
public final class QueryString {
    public static final Intrinsic MODULE = Intrinsic.of("querystring", d -> {
        d.enumerable();
        d.method("unescape", 2, (vm, args) -> Str.of(Percent.decodeText(vm.toText(args.get(0)))));
        d.method("escape", 1, (vm, args) -> Str.of(escape(vm, vm.toStr(args.get(0)))));
        d.method("stringify", 4, QueryString::stringify).alias("encode");
        d.method("parse", 4, QueryString::parse).alias("decode");
        d.unmodelled("unescapeBuffer");
    });

    private QueryString() {}

    private static String escape(Vm vm, Value value) {
        boolean blank = value.isNullish()
                || value instanceof Obj
                || (value instanceof Num number && !Double.isFinite(number.value()));
        return blank
                ? ""
                : vm.call(vm.intrinsic(UriFunctions.ENCODE_URI_COMPONENT), Value.UNDEFINED, value)
                        .toString();
    }

    private static void requireDefaults(Vm vm, Args args) {
        if (!Arrays.stream(args.from(1)).allMatch(Value::isNullish)) {
            throw vm.notModelled("querystring with separators or options");
        }
    }

    private static Value stringify(Vm vm, Args args) {
        requireDefaults(vm, args);
        StringJoiner query = new StringJoiner("&");
        for (Str key : args.get(0) instanceof Obj object ? vm.enumerableKeys(object) : List.<Str>of()) {
            Value value = vm.get(args.get(0), key);
            for (Value each : vm.isArray(value) ? vm.elementsOf(value) : new Value[] {value}) {
                query.add(escape(vm, key) + "=" + escape(vm, vm.settle(each)));
            }
        }
        return Str.of(query.toString());
    }

    private static Value parse(Vm vm, Args args) {
        requireDefaults(vm, args);
        Obj result = vm.create(null, null);
        for (Pairs.Pair pair : SearchParams.parse(args.get(0) instanceof Str text ? text.text() : "")) {
            Value earlier = vm.get(result, pair.name());
            if (earlier instanceof Obj list) {
                vm.append(list, Str.of(pair.value()));
            } else {
                vm.define(
                        result,
                        pair.name(),
                        earlier.isUndefined() ? Str.of(pair.value()) : vm.newArray(earlier, Str.of(pair.value())));
            }
        }
        return result;
    }
}
