package org.loopspec.counterexamples;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.loopspec.Outcome;
import org.loopspec.loop.Ending;
import org.loopspec.runtime.inspect.TextWidth;

/** The wording that tables, diagrams, the stepper and the commands share. */
public final class Phrases {
    /** Stays on one line with the number that follows it. */
    private static final String LINE_NUMBER = " (line ";

    private Phrases() {}

    /** For example "1 output" or "12,000 states". */
    public static String count(long number, String noun) {
        StringBuilder digits = new StringBuilder(Long.toString(number));
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits + " " + noun + (number == 1 ? "" : "s");
    }

    public static String lag(Outcome outcome) {
        if (outcome.lagMs() == 0) {
            return "needs no lag";
        }
        return "needs " + (outcome.lagIsLeast() ? "" : "at most ") + outcome.lagMs() + " ms of lag";
    }

    /** How a run ends, as a predicate: "exits with status 0". */
    public static String ending(Ending ending) {
        return switch (ending.kind()) {
            case EXITED -> "exits with status " + ending.status();
            case CRASHED -> "crashes with status " + ending.status();
            case STARVED -> "starves the loop, which never gets another turn";
            case ENDLESS -> "never ends";
        };
    }

    /** A program's text for display: control characters are shown, not obeyed. */
    public static String visible(String text) {
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            shown.append(
                    Character.isISOControl(c) && c != '\t'
                            ? "\\x" + HexFormat.of().toHexDigits((byte) c)
                            : String.valueOf(c));
        }
        return shown.toString();
    }

    /** The text in at most so many columns, with an ellipsis if it is cut. */
    public static String clip(String text, int columns) {
        return TextWidth.of(text) <= columns ? text : text.substring(0, fit(text, 0, columns - 1)) + "…";
    }

    /** Lines of at most so many columns, broken at spaces where there are any. */
    public static List<String> wrap(String text, int columns) {
        return wrap(text, columns, columns);
    }

    /** The same, where the first line has a width of its own. */
    public static List<String> wrap(String text, int first, int columns) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        do {
            int end = fit(text, start, lines.isEmpty() ? first : columns);
            int space = end == text.length() ? -1 : text.lastIndexOf(' ', end);
            space = text.startsWith(LINE_NUMBER, space + 1 - LINE_NUMBER.length())
                    ? space + 1 - LINE_NUMBER.length()
                    : space;
            lines.add(text.substring(start, space > start ? space : end));
            start = space > start ? space + 1 : end;
        } while (start < text.length());
        return lines;
    }

    /** The end of the longest part that fits. It has at least one character, if any is left. */
    private static int fit(String text, int start, int columns) {
        int end = start;
        for (int used = 0; end < text.length(); ) {
            int next = text.offsetByCodePoints(end, 1);
            used += TextWidth.of(text.substring(end, next));
            if (used > columns && end > start) {
                break;
            }
            end = next;
        }
        return end;
    }
}
