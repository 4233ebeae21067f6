package org.loopspec.js.builtins.json;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Engine;

/** V8's words for JSON text that is wrong at some position. */
final class JsonErrors {
    /** How many characters are quoted on each side of an unexpected one. */
    private static final int CONTEXT = 10;

    private JsonErrors() {}

    /** The complaint is what the parser expected, or null if it has nothing to add. */
    static String message(Engine engine, String text, int position, @Nullable String complaint) {
        boolean detailed = engine.since(20);
        if (detailed && complaint != null) {
            return complaint + (complaint.endsWith("JSON") ? "" : " in JSON") + place(engine, text, position);
        }
        if (position >= text.length()) {
            return "Unexpected end of JSON input";
        }
        char found = text.charAt(position);
        if (found == '"' || found == '-' || (found >= '0' && found <= '9')) {
            return "Unexpected " + (found == '"' ? "string" : "number") + " in JSON" + place(engine, text, position);
        }
        if (!detailed) {
            return "Unexpected token " + found + " in JSON" + place(engine, text, position);
        }
        if (List.of("undefined", "NaN", "Infinity", "[object Object]").contains(text)) {
            return '"' + text + "\" is not valid JSON";
        }
        return "Unexpected token '" + found + "', " + excerpt(text, position) + " is not valid JSON";
    }

    private static String excerpt(String text, int position) {
        if (text.length() <= 2 * CONTEXT) {
            return '"' + text + '"';
        }
        boolean cutsStart = position >= CONTEXT;
        boolean cutsEnd = position < text.length() - CONTEXT;
        return (cutsStart ? "...\"" : "\"")
                + text.substring(cutsStart ? position - CONTEXT : 0, cutsEnd ? position + CONTEXT : text.length())
                + (cutsEnd ? "\"..." : "\"");
    }

    private static String place(Engine engine, String text, int position) {
        String offset = " at position " + position;
        if (!engine.since(22)) {
            return offset;
        }
        String[] lines = text.substring(0, position).split("\r\n|\r|\n", -1);
        return offset + " (line " + lines.length + " column " + (lines[lines.length - 1].length() + 1) + ")";
    }
}
