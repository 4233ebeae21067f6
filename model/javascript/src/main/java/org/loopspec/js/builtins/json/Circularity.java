package org.loopspec.js.builtins.json;

import java.util.List;
import java.util.Map;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** V8's account of a cycle that {@code JSON.stringify} has met. */
final class Circularity {
    /** How many objects of a long cycle are named before the last one. */
    private static final int LINKS_SHOWN = 3;

    private Circularity() {}

    /** The path holds each open object with the key that led to it; one more key leads back to {@code start}. */
    static String message(Vm vm, Map<Obj, Value> path, Value closingKey, Obj start) {
        StringBuilder text = new StringBuilder("Converting circular structure to JSON");
        if (!vm.engine().since(12)) {
            return text.toString();
        }
        List<Map.Entry<Obj, Value>> cycle = path.entrySet().stream()
                .dropWhile(step -> !step.getKey().equals(start))
                .toList();
        text.append("\n    --> starting at ").append(object(vm, start));
        for (int i = 1; i < cycle.size(); i++) {
            if (i < LINKS_SHOWN || i == cycle.size() - 1) {
                text.append("\n    |     ").append(key(cycle.get(i).getValue()));
                text.append(" -> ").append(object(vm, cycle.get(i).getKey()));
            } else if (i == LINKS_SHOWN) {
                text.append("\n    |     ...");
            }
        }
        return text.append("\n    --- ")
                .append(key(closingKey))
                .append(" closes the circle")
                .toString();
    }

    private static String object(Vm vm, Obj object) {
        String name = vm.nameOf(vm.peekData(object, Str.CONSTRUCTOR));
        return "object with constructor '" + (name.isEmpty() ? "Object" : name) + "'";
    }

    private static String key(Value key) {
        if (key instanceof Num) {
            return "index " + key;
        }
        return key.equals(Str.EMPTY) ? "<anonymous>" : "property '" + key + "'";
    }
}
