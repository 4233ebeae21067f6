package org.loopspec.runtime.console;

import java.util.List;
import org.loopspec.js.Obj;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.inspect.Format;
import org.loopspec.runtime.inspect.Inspect;
import org.loopspec.runtime.inspect.ObjectKind;

/**
 * A line of a browser's console, for which the standard fixes no text. Each value is converted to a string, unless
 * that would say only "[object Object]" or the like of the program's own data.
 */
final class BrowserText {
    private BrowserText() {}

    static String of(Vm vm, List<Value> values) {
        return Format.of(
                values,
                (specifier, value) -> switch (specifier) {
                    case 'd', 'i' -> shown(vm, Format.numeric(vm, 'i', value));
                    case 'f' -> shown(vm, Format.numeric(vm, 'f', value));
                    default -> shown(vm, value);
                },
                value -> shown(vm, value));
    }

    private static String shown(Vm vm, Value value) {
        if (!(value instanceof Obj object)) {
            return value.toString();
        }
        String text = vm.isCallable(vm.get(object, "toString")) ? vm.toText(object) : "[object Object]";
        boolean platformObject =
                ObjectKind.of(vm, object) == ObjectKind.ORDINARY && vm.has(object, Symbol.TO_STRING_TAG);
        return text.contains("[object ") && !platformObject ? Inspect.of(vm, object) : text;
    }
}
