package org.loopspec.node.http.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads one line. If the bytes run out, the line is read again from its start once there are more, and only what is
 * new of its spans is reported.
 */
final class LineReader {
    /** Ends the reading of a line that is not all there, or is wrong. */
    static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    final List<Token> tokens = new ArrayList<>();
    final Strictness strictness;
    int position;

    private final String text;
    private final int firstNew;
    private Token.@Nullable Part open;
    private int openedAt;

    LineReader(String text, int position, int firstNew, Strictness strictness) {
        this.text = text;
        this.position = position;
        this.firstNew = firstNew;
        this.strictness = strictness;
    }

    static boolean isToken(int c) {
        return isLetter(c) || isDigit(c) || "!#$%&'*+-.^_`|~".indexOf(c) >= 0;
    }

    static boolean isLetter(int c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isBlank(int c) {
        return c == ' ' || c == '\t';
    }

    static boolean isLineEnd(int c) {
        return c == '\r' || c == '\n';
    }

    /** Whether it may stand in a header's value. */
    static boolean isText(int c) {
        return c == '\t' || (c >= ' ' && c != 0x7F);
    }

    boolean isLenient() {
        return strictness == Strictness.LENIENT;
    }

    char peek() {
        if (position == text.length()) {
            if (open != null && position > openedAt) {
                close();
            }
            tokens.add(Token.Mark.END_OF_INPUT);
            throw new Stop();
        }
        return text.charAt(position);
    }

    boolean accept(char c) {
        boolean isThere = peek() == c;
        position += isThere ? 1 : 0;
        return isThere;
    }

    void expect(String characters, Fault fault, String reason) {
        for (int i = 0; i < characters.length(); i++) {
            require(accept(characters.charAt(i)), fault, reason);
        }
    }

    String skip(IntPredicate kind) {
        int from = position;
        while (kind.test(peek())) {
            position++;
        }
        return since(from);
    }

    String since(int from) {
        return text.substring(from, position);
    }

    /** Reads one of some words, and fails at the first character that rules them all out. */
    String oneOf(List<String> words, Fault fault, String reason) {
        int from = position;
        while (true) {
            String sofar = since(from);
            boolean isWord = words.contains(sofar);
            String longer = sofar + peek();
            if (words.stream().noneMatch(word -> word.startsWith(longer))) {
                require(isWord, fault, reason);
                return sofar;
            }
            position++;
        }
    }

    void open(Token.Part part) {
        open = part;
        openedAt = position;
    }

    void close() {
        int from = Math.max(openedAt, firstNew);
        if (open != null && (position > from || openedAt == position) && position >= firstNew) {
            tokens.add(new Token.Span(open, from - firstNew, since(from)));
        }
        open = null;
    }

    void require(boolean condition, Fault fault, String reason) {
        if (!condition) {
            throw fail(fault, reason);
        }
    }

    Stop fail(Fault fault, String reason) {
        tokens.add(new Token.Failure(fault, reason, Math.max(0, position - firstNew)));
        return new Stop();
    }
}
