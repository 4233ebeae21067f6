package org.loopspec.js.builtins.json;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.string.StringPrototype;
import org.loopspec.js.operations.NumericText;
import org.loopspec.js.stop.LimitExceeded;
import org.loopspec.js.stop.Limits;

/** Reads JSON text into values, and stops where V8 does. */
final class JsonParser {
    private static final int END = -1;

    /** A value, with what a reviver is told of it: the text of a primitive, and the parts of anything else. */
    record Parsed(Value value, @Nullable String source, Map<Str, Parsed> parts) {}

    private final Vm vm;
    private final String text;
    private final boolean keepsSources;
    private int position;
    private int depth;

    JsonParser(Vm vm, String text, boolean keepsSources) {
        this.vm = vm;
        this.text = text;
        this.keepsSources = keepsSources;
    }

    Parsed document() {
        Parsed parsed = value();
        if (skipSpace() != END) {
            throw fail("Unexpected non-whitespace character after JSON");
        }
        return parsed;
    }

    private int peek() {
        return position < text.length() ? text.charAt(position) : END;
    }

    private boolean take(char wanted) {
        boolean present = peek() == wanted;
        position += present ? 1 : 0;
        return present;
    }

    private int skipSpace() {
        while (peek() == ' ' || peek() == '\n' || peek() == '\r' || peek() == '\t') {
            position++;
        }
        return peek();
    }

    private boolean takeToken(char wanted) {
        skipSpace();
        return take(wanted);
    }

    private void expect(char wanted, @Nullable String complaint) {
        if (!takeToken(wanted)) {
            throw fail(complaint);
        }
    }

    private Thrown fail(@Nullable String complaint) {
        return vm.syntaxError(JsonErrors.message(vm.engine(), text, position, complaint));
    }

    private Parsed value() {
        vm.spend(1);
        int first = skipSpace();
        if (first == '{' || first == '[') {
            if (++depth > Limits.NESTING) {
                throw new LimitExceeded(LimitExceeded.Limit.DATA_DEPTH);
            }
            position++;
            Map<Str, Parsed> parts = keepsSources ? new HashMap<>() : Map.of();
            Obj container = first == '{' ? object(parts) : array(parts);
            depth--;
            return new Parsed(container, null, parts);
        }
        int start = position;
        Value primitive = switch (first) {
            case '"' -> string();
            case 't' -> word(Value.TRUE);
            case 'f' -> word(Value.FALSE);
            case 'n' -> word(Value.NULL);
            default -> number();
        };
        return new Parsed(primitive, keepsSources ? text.substring(start, position) : null, Map.of());
    }

    private Obj object(Map<Str, Parsed> parts) {
        Obj object = vm.newObject();
        if (takeToken('}')) {
            return object;
        }
        boolean first = true;
        do {
            if (skipSpace() != '"') {
                throw fail(first ? "Expected property name or '}'" : "Expected double-quoted property name");
            }
            Str key = string();
            expect(':', first || vm.engine().since(22) ? "Expected ':' after property name" : null);
            Parsed part = value();
            vm.define(object, key, part.value());
            if (keepsSources) {
                parts.put(key, part);
            }
            first = false;
        } while (takeToken(','));
        expect('}', "Expected ',' or '}' after property value");
        return object;
    }

    private Obj array(Map<Str, Parsed> parts) {
        Obj array = vm.newArray();
        if (takeToken(']')) {
            return array;
        }
        do {
            Parsed part = value();
            vm.append(array, part.value());
            if (keepsSources) {
                parts.put(Str.of(parts.size()), part);
            }
        } while (takeToken(','));
        expect(']', "Expected ',' or ']' after array element");
        return array;
    }

    private Value word(Value value) {
        String spelling = value.toString();
        for (int i = 0; i < spelling.length(); i++) {
            if (!take(spelling.charAt(i))) {
                throw fail(null);
            }
        }
        return value;
    }

    private Value number() {
        int start = position;
        String complaint = take('-') ? "No number after minus sign" : null;
        if (!take('0')) {
            digits(complaint);
        } else if (peek() >= '0' && peek() <= '9') {
            throw fail(null);
        }
        if (take('.')) {
            digits("Unterminated fractional number");
        }
        if (take('e') || take('E')) {
            position = NumericText.afterSign(text, position);
            digits("Exponent part is missing a number");
        }
        return Num.of(Double.parseDouble(text.substring(start, position)));
    }

    private void digits(@Nullable String complaint) {
        int end = NumericText.afterDigits(text, position, 10);
        if (end == position) {
            throw fail(complaint);
        }
        position = end;
    }

    private Str string() {
        StringBuilder content = new StringBuilder();
        position++;
        while (!take('"')) {
            if (peek() < ' ') {
                throw fail(peek() == END ? "Unterminated string" : "Bad control character in string literal");
            }
            content.append(take('\\') ? escape() : text.charAt(position++));
        }
        return StringPrototype.made(vm, content.toString());
    }

    private char escape() {
        if (take('u')) {
            int start = position;
            while (position < start + 4) {
                if (!HexFormat.isHexDigit(peek())) {
                    throw fail("Bad Unicode escape");
                }
                position++;
            }
            return (char) HexFormat.fromHexDigits(text, start, position);
        }
        int which = "\"\\/bfnrt".indexOf(peek());
        if (which < 0) {
            throw fail(peek() == END || peek() > 0xFF ? null : "Bad escaped character");
        }
        position++;
        return "\"\\/\b\f\n\r\t".charAt(which);
    }
}
