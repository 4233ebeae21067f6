package org.loopspec.counterexamples.diagram;

import guru.nidi.graphviz.attribute.Label;
import java.util.List;
import org.loopspec.counterexamples.Phrases;

/** A box of rows, as one of Graphviz's HTML-like labels. All text is escaped here, and nowhere else. */
final class Card {
    static final String PROSE = "Arial,Helvetica,sans-serif";
    static final String CODE = "Courier";

    private final StringBuilder rows = new StringBuilder();
    private final String frame;
    private final int leastWidth;

    /** How a row is set. Each has one font, since the embedded engine misjudges the width of mixed ones. */
    enum Style {
        TITLE(PROSE, 16, Palette.INK),
        HEADING(PROSE, 13, Palette.INK),
        PLAIN(PROSE, 11, Palette.INK),
        SMALL(PROSE, 10, Palette.MUTED),
        CHOICE(PROSE, 11, Palette.CHOICE),
        ALARM(PROSE, 12, Palette.ALARM),
        SOURCE(CODE, 11, Palette.INK),
        OUTPUT(CODE, 12, Palette.OUTPUT),
        ERROR(CODE, 11, Palette.ALARM);

        private final String font;
        private final int size;
        private final String colour;

        Style(String font, int size, String colour) {
            this.font = font;
            this.size = size;
            this.colour = colour;
        }
    }

    private Card(String frame, int leastWidth) {
        this.leastWidth = leastWidth;
        this.frame = frame;
    }

    static Card framed(String colour, int border, int leastWidth) {
        return new Card("border=\"" + border + "\" color=\"" + colour + "\" bgcolor=\"white\"", leastWidth);
    }

    static Card bare() {
        return new Card("border=\"0\"", 0);
    }

    Card row(Style style, String text) {
        return row(style, List.of(text), "");
    }

    /** One row of several lines. The fill may be the empty string. */
    Card row(Style style, List<String> lines, String fill) {
        rows.append("<tr><td align=\"left\" width=\"" + leastWidth + "\"")
                .append(fill.isEmpty() ? "" : " bgcolor=\"" + fill + "\"");
        rows.append(
                "><font face=\"" + style.font + "\" point-size=\"" + style.size + "\" color=\"" + style.colour + "\">");
        for (String line : lines) {
            rows.append(escape(line.isEmpty() ? " " : line)).append("<br align=\"left\"/>");
        }
        rows.append("</font></td></tr>");
        return this;
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    Label label() {
        return Label.html(
                "<table " + frame + " cellborder=\"0\" cellspacing=\"0\" cellpadding=\"3\">" + rows + "</table>");
    }

    /**
     * Graphviz expands backslash sequences even in these labels, and Graphviz-java looks for {@code dpi=} and the like
     * anywhere in a graph's text.
     */
    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        Phrases.visible(text.replace("\t", "    ")).codePoints().forEach(c -> {
            if (c == '\\') {
                escaped.append("\\\\");
            } else if ("&<>\"=]".indexOf(c) >= 0) {
                escaped.append("&#").append(c).append(';');
            } else {
                boolean allowedInXml = Character.getType(c) != Character.SURROGATE && c != 0xFFFE && c != 0xFFFF;
                escaped.appendCodePoint(allowedInXml ? c : 0xFFFD);
            }
        });
        return escaped.toString();
    }
}
