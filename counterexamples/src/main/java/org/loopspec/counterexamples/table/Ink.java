package org.loopspec.counterexamples.table;

/** How a cell of the table is coloured. */
enum Ink {
    PLAIN(""),
    FAINT("2"),
    STRONG("1"),
    QUEUE("36"),
    OUTPUT("32"),
    ERROR("31"),
    CHOICE("33"),
    PAINT("35");

    private final String code;

    Ink(String code) {
        this.code = code;
    }

    String apply(String text) {
        return code.isEmpty() || text.isEmpty() ? text : "\033[" + code + "m" + text + "\033[0m";
    }
}
