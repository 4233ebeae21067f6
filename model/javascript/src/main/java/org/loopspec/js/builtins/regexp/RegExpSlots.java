package org.loopspec.js.builtins.regexp;

import java.util.List;
import org.loopspec.js.Branded;
import org.loopspec.js.Obj;
import org.loopspec.js.Symbol;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.regexp.Pattern;

/** The slots of a regular expression: its pattern as it was given, and its flags in canonical order. */
public record RegExpSlots(
        String pattern,
        String flags,
        @Untraced("it is made from the other two") Pattern compiled) implements Branded {
    /** The standard's IsRegExp. */
    public static boolean isRegExp(Vm vm, Obj object) {
        Value matcher = vm.get(object, Symbol.MATCH);
        return matcher.isUndefined() ? vm.slots(object, RegExpSlots.class) != null : vm.toBoolean(matcher);
    }

    public boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    /** The pattern as the {@code source} property gives it: fit to stand between slashes. */
    public String source() {
        StringBuilder source = new StringBuilder();
        boolean inClass = false;
        boolean escaped = false;
        for (int i = 0; i < pattern.length(); i++) {
            char unit = pattern.charAt(i);
            int lineBreak = "\n\r\u2028\u2029".indexOf(unit);
            if (!escaped && (lineBreak >= 0 || (unit == '/' && !inClass))) {
                source.append('\\');
            }
            source.append(
                    lineBreak < 0
                            ? String.valueOf(unit)
                            : List.of("n", "r", "u2028", "u2029").get(lineBreak));
            inClass = escaped ? inClass : unit == '[' || (inClass && unit != ']');
            escaped = !escaped && unit == '\\';
        }
        return pattern.isEmpty() ? "(?:)" : source.toString();
    }

    @Override
    public String brand() {
        return "RegExp";
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(pattern);
        tracer.text(flags);
    }
}
