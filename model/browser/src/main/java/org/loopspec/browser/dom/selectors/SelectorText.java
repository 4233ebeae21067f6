package org.loopspec.browser.dom.selectors;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.stop.NotModelled;

/** The text of a selector, and how far it has been read (CSS Syntax, 4). */
final class SelectorText {
    private static final String ESCAPE = "\\\\(?:([0-9a-fA-F]{1,6})[ \\t\\n\\r\\f]?|([^\\n\\r\\f])|\\z)";
    private static final Pattern ESCAPES = Pattern.compile(ESCAPE);
    private static final Pattern SPACE = Pattern.compile("(?s)(?:[ \\t\\n\\r\\f]|/\\*.*?\\*/)++");
    private static final Pattern NAME = Pattern.compile(
            "(?:--|-?(?:[_a-zA-Z[^\\x01-\\x7F]]|" + ESCAPE + "))(?:[-\\w[^\\x01-\\x7F]]|" + ESCAPE + ")*+");
    private static final Pattern STRING =
            Pattern.compile("(?s)\"((?:[^\"\\\\\\n]|\\\\.)*+)(?:\"|\\z)|'((?:[^'\\\\\\n]|\\\\.)*+)(?:'|\\z)");

    private final String source;
    private int position;

    SelectorText(String source) {
        this.source = source.replace("\r\n", "\n");
    }

    boolean isAtEnd() {
        return position == source.length();
    }

    /** Whether the next character is one of these. */
    boolean isAt(String characters) {
        return !isAtEnd() && characters.indexOf(source.charAt(position)) >= 0;
    }

    /** Reads this text if it comes next. */
    boolean take(String text) {
        boolean found = source.startsWith(text, position);
        position += found ? text.length() : 0;
        return found;
    }

    /** Reads what matches, if that comes next. */
    @Nullable
    Matcher take(Pattern pattern) {
        Matcher matcher = pattern.matcher(source).region(position, source.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        position = matcher.end();
        return matcher;
    }

    boolean skipSpace() {
        return take(SPACE) != null;
    }

    /** Reads a closing bracket. The end of the text closes whatever is open. */
    void close(String bracket) {
        skipSpace();
        if (!take(bracket) && !isAtEnd()) {
            throw invalid();
        }
    }

    @Nullable
    String optionalName() {
        Matcher name = take(NAME);
        return name == null ? null : unescape(name.group());
    }

    String name() {
        String name = optionalName();
        if (name == null) {
            throw invalid();
        }
        return name;
    }

    String nameOrString() {
        Matcher string = take(STRING);
        return string == null
                ? name()
                : unescape(requireNonNullElse(string.group(1), string.group(2)).replace("\\\n", ""));
    }

    DomError invalid() {
        return new DomError("SyntaxError", "'" + source + "' is not a valid selector.");
    }

    NotModelled unmodelled(Node scope) {
        return scope.vm().notModelled("the selector '" + source + "'");
    }

    private static String unescape(String text) {
        return ESCAPES.matcher(text.replace('\0', '\uFFFD')).replaceAll(escape -> {
            int code = escape.group(1) == null ? 0 : Integer.parseInt(escape.group(1), 16);
            boolean valid = code > 0 && code <= Character.MAX_CODE_POINT && (code < 0xD800 || code > 0xDFFF);
            return Matcher.quoteReplacement(
                    requireNonNullElse(escape.group(2), valid ? Character.toString(code) : "\uFFFD"));
        });
    }
}
