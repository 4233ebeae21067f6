package org.loopspec.counterexamples.story;

import org.loopspec.counterexamples.Phrases;

/** Quotes what an {@code await} waits for, from the line that it is on. */
public final class AwaitedText {
    private static final int LONGEST = 48;
    private static final String KEYWORD = "await";

    private AwaitedText() {}

    /** The operand of the {@code await} at this column, counted from 1. It is empty for an implied one. */
    public static String at(String line, int column) {
        if (!line.startsWith(KEYWORD, column - 1)) {
            return "";
        }
        String rest = line.substring(column - 1 + KEYWORD.length()).strip();
        int end = rest.startsWith("new ") ? "new ".length() : 0;
        int depth = 0;
        for (; end < rest.length() && end <= LONGEST; end++) {
            char c = rest.charAt(end);
            depth += "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0;
            if (depth < 0 || (depth == 0 && " ;,".indexOf(c) >= 0)) {
                break;
            }
        }
        return Phrases.clip(rest.substring(0, end) + (depth > 0 ? "…" : ""), LONGEST);
    }
}
