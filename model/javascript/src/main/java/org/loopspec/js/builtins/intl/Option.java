package org.loopspec.js.builtins.intl;

import java.util.List;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/**
 * An option of an {@code Intl} constructor. Its value is kept as text.
 *
 * @param allowed its values; none for a number, or for any text
 */
record Option(String name, Type type, List<String> allowed) {
    private static final int MOST_DIGITS = 100;

    enum Type {
        TEXT,
        FLAG,
        DIGITS,
        UNMODELLED
    }

    static Option text(String name, String... allowed) {
        return new Option(name, Type.TEXT, List.of(allowed));
    }

    static Option flag(String name) {
        return new Option(name, Type.FLAG, List.of());
    }

    static Option digits(String name) {
        return new Option(name, Type.DIGITS, List.of());
    }

    static Option unmodelled(String name) {
        return new Option(name, Type.UNMODELLED, List.of());
    }

    String read(Vm vm, Value given, String service) {
        if (type == Type.DIGITS) {
            double count = vm.toNumber(given);
            if (!(count >= 0 && count <= MOST_DIGITS)) {
                throw vm.rangeError(name + " value is out of range.");
            }
            return Integer.toString((int) count);
        }
        String text = type == Type.FLAG ? String.valueOf(vm.toBoolean(given)) : vm.toText(given);
        if (!allowed.isEmpty() && !allowed.contains(text)) {
            throw vm.rangeError("Value " + text + " out of range for Intl." + service + " options property " + name);
        }
        return text;
    }
}
