package org.loopspec.js.builtins;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.loopspec.js.Args;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.stop.Limits;

/** The standard's GroupBy (ECMA-262, 7.3.35). */
public final class Grouping {
    private Grouping() {}

    /** The first argument's items, by the key that the second gives each, once it is made canonical. */
    public static <K extends Value> Map<K, List<Value>> group(
            Vm vm, Args args, String method, Function<Value, K> canonical) {
        if (args.get(0).isNullish()) {
            throw vm.typeError(method + " called on null or undefined");
        }
        Obj classify = vm.requireCallable(args.get(1));
        Map<K, List<Value>> groups = new LinkedHashMap<>();
        long[] count = {0};
        vm.forEach(args.get(0), item -> {
            Limits.checkArrayLength(count[0]);
            K key = canonical.apply(vm.call(classify, Value.UNDEFINED, item, Num.of(count[0]++)));
            groups.computeIfAbsent(key, k -> new ArrayList<>()).add(item);
        });
        return groups;
    }
}
