package org.loopspec.js.builtins.regexp;

import java.util.HexFormat;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.string.StringPrototype;
import org.loopspec.js.builtins.string.UnicodeMethods;
import org.loopspec.js.operations.NumericText;

/** {@code RegExp.escape} (ECMA-262, 22.2.5.1). */
final class PatternEscape {
    private PatternEscape() {}

    static Value escape(Vm vm, Value value) {
        if (!(value instanceof Str string)) {
            throw vm.typeError("input argument must be a string");
        }
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < string.length(); i++) {
            escaped.append(escapeAt(string.text(), i));
        }
        return StringPrototype.made(vm, escaped.toString());
    }

    private static String escapeAt(String text, int index) {
        char unit = text.charAt(index);
        if ("^$\\.*+?()[]{}|/".indexOf(unit) >= 0) {
            return "\\" + unit;
        }
        if (unit >= '\t' && unit <= '\r') {
            return "\\" + "tnvfr".charAt(unit - '\t');
        }
        if ((index == 0 && unit < 128 && Character.isLetterOrDigit(unit))
                || ",-=<>#&!%:;@~'`\"".indexOf(unit) >= 0
                || NumericText.isSpace(unit)
                || UnicodeMethods.isLoneSurrogate(text, index)) {
            return unit < 256
                    ? "\\x" + HexFormat.of().toHexDigits((byte) unit)
                    : "\\u" + HexFormat.of().toHexDigits(unit);
        }
        return String.valueOf(unit);
    }
}
