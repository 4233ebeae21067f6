package org.loopspec.checker.search;

import java.util.regex.Pattern;

/** How a log is set beside a run's output. Either way, CRLF is a plain line break. */
public enum LogComparison {
    EXACT,
    /** Colour codes, links, spaces at the end of a line and blank lines at the end count on neither side. */
    AS_SAVED;

    private static final Pattern CONTROL_SEQUENCE =
            Pattern.compile("\\e\\[[0-?]*[ -/]*[@-~]|\\e][^\\a\\e\n]*+(?:\\a|\\e\\\\)");
    private static final Pattern TRAILING_SPACE = Pattern.compile("(?<![ \t\r])[ \t\r]++(?=\n|\\z)");
    private static final Pattern LAST_BREAKS = Pattern.compile("(?:\\A|(?<=[^\n]\n))\n++\\z");

    /** What counts of one write, of which it is not known whether its line goes on. */
    String ofPart(String text) {
        return (this == EXACT ? text : CONTROL_SEQUENCE.matcher(text).replaceAll("")).replace("\r\n", "\n");
    }

    /** What counts of a whole log or output. */
    public String ofWhole(String text) {
        return this == EXACT
                ? ofPart(text)
                : LAST_BREAKS
                        .matcher(TRAILING_SPACE.matcher(ofPart(text)).replaceAll(""))
                        .replaceFirst("");
    }
}
