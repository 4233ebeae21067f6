package org.loopspec.counterexamples.diagram;

/** The colours of diagrams. */
final class Palette {
    static final String INK = "#1f2430";
    static final String MUTED = "#5f6878";
    static final String LINE = "#a9b1bf";
    static final String PAPER = "#f3f5f8";
    static final String USUAL = "#2159c9";
    static final String OUTPUT = "#11692f";
    static final String OUTPUT_FILL = "#e3f5e8";
    static final String CHOICE = "#8a5200";
    static final String CHOICE_FILL = "#fff2d4";
    static final String ALARM = "#c01f2f";
    static final String ALARM_FILL = "#fde7e9";

    private Palette() {}

    /** The fill for callbacks from a queue. */
    static String of(String lane) {
        return switch (lane) {
            case "nextTick" -> "#fbe0ee";
            case "microtasks" -> "#eae1fb";
            case "timers" -> "#ffe6d1";
            case "check", "rendering" -> "#d5f2ee";
            case "" -> "#e6e9ef";
            default -> "#dce9fd";
        };
    }
}
