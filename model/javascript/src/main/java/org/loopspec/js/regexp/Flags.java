package org.loopspec.js.regexp;

/** The flags that hold in one part of a pattern. {@code unicode} is set by both {@code u} and {@code v}. */
record Flags(boolean ignoreCase, boolean multiline, boolean dotAll, boolean unicode, boolean sets) {
    static Flags of(String letters) {
        return new Flags(
                letters.contains("i"),
                letters.contains("m"),
                letters.contains("s"),
                letters.contains("u") || letters.contains("v"),
                letters.contains("v"));
    }

    /** The flags within a group such as {@code (?i-m:...)}. */
    Flags modified(String added, String removed) {
        return new Flags(
                (ignoreCase || added.contains("i")) && !removed.contains("i"),
                (multiline || added.contains("m")) && !removed.contains("m"),
                (dotAll || added.contains("s")) && !removed.contains("s"),
                unicode,
                sets);
    }

    /** The standard's WordCharacters. */
    CharSet word() {
        return unicode && ignoreCase
                ? CharSet.WORD.union(CharSet.of(CharTest.LONG_S)).union(CharSet.of(CharTest.KELVIN))
                : CharSet.WORD;
    }
}
