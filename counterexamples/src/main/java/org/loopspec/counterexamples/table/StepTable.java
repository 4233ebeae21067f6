package org.loopspec.counterexamples.table;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.loopspec.counterexamples.Phrases;
import org.loopspec.counterexamples.story.Story;
import org.loopspec.counterexamples.table.Row.Column;
import org.loopspec.hosts.inspect.TextWidth;

/**
 * A story as lines of text.
 *
 * @param columns no line is wider, unless this is under 30; a narrow table leaves out some of its columns
 * @param all whether idle steps and lines with no effect have rows too
 */
public record StepTable(Story story, int columns, boolean all, boolean coloured) {
    private static final int NARROWEST = 30;
    private static final int LEAST_TEXT = 16;
    private static final int GOOD_TEXT = 46;
    private static final int LEAST_CELL = 10;
    private static final String GAP = "  ";

    public static StepTable of(Story story, int columns) {
        return new StepTable(story, columns, false, false);
    }

    public List<String> lines() {
        Map<Column, String> headings = new EnumMap<>(Column.class);
        for (Column column : Column.values()) {
            headings.put(column, column.heading);
        }
        List<Row> rows = new ArrayList<>(List.of(new Row(headings, "", "what happens", Ink.FAINT)));
        rows.addAll(StoryRows.of(story, all));
        Map<Column, Integer> widths = widths(rows);
        List<String> lines = new ArrayList<>();
        rows.forEach(row -> set(row, widths, lines));
        story.epilogue().forEach(sentence -> lines.addAll(Phrases.wrap(Phrases.visible(sentence), width())));
        return lines;
    }

    private int width() {
        return Math.max(columns, NARROWEST);
    }

    /** The stack gives way to the text first, then the names of files and phases. */
    private Map<Column, Integer> widths(List<Row> rows) {
        Map<Column, Integer> widths = new EnumMap<>(Column.class);
        for (Column column : Column.values()) {
            if (width() >= column.leastTable) {
                int natural = rows.stream()
                        .mapToInt(row -> TextWidth.of(shown(row.cell(column))))
                        .max()
                        .orElse(0);
                widths.put(column, Math.min(natural, column.widest));
            }
        }
        narrow(widths, Column.STACK, LEAST_CELL + 4, GOOD_TEXT);
        narrow(widths, Column.STACK, LEAST_CELL, GOOD_TEXT / 2);
        for (Column column : List.of(Column.LINE, Column.PHASE, Column.RULE)) {
            narrow(widths, column, LEAST_CELL, GOOD_TEXT / 2);
        }
        for (Column column : List.of(Column.STACK, Column.PHASE, Column.TIME, Column.RULE, Column.LINE)) {
            if (textWidth(widths) < LEAST_TEXT) {
                widths.remove(column);
            }
        }
        return widths;
    }

    private void narrow(Map<Column, Integer> widths, Column column, int least, int wanted) {
        int lacking = Math.max(0, wanted - textWidth(widths));
        widths.computeIfPresent(column, (key, width) -> Math.min(width, Math.max(least, width - lacking)));
    }

    private int textWidth(Map<Column, Integer> widths) {
        return width()
                - widths.values().stream()
                        .mapToInt(width -> width + GAP.length())
                        .sum();
    }

    private void set(Row row, Map<Column, Integer> widths, List<String> lines) {
        StringBuilder cells = new StringBuilder();
        widths.forEach((column, width) -> {
            String whole = shown(row.cell(column));
            String text =
                    column == Column.STACK || column == Column.LINE ? tail(whole, width) : Phrases.clip(whole, width);
            String padding = " ".repeat(width - TextWidth.of(text));
            text = ink(column == Column.PHASE || column == Column.RULE ? Ink.PLAIN : Ink.FAINT, text);
            cells.append(column.isNumber() ? padding + text : text + padding).append(GAP);
        });
        int room = textWidth(widths);
        String start = cells.toString();
        for (String line :
                row.text().isEmpty() ? List.of("") : row.text().lines().toList()) {
            String gutter = row.gutter();
            for (String part : Phrases.wrap(shown(line), room - 2)) {
                lines.add((start + ink(row.ink(), gutter + part)).stripTrailing());
                start = " ".repeat(width() - room);
                gutter = "  ";
            }
        }
    }

    /** The end of a text, which for a stack or a place is the part that tells most. */
    private static String tail(String text, int width) {
        int start = 0;
        while (TextWidth.of(text.substring(start)) > (start == 0 ? width : width - 1)) {
            start = text.offsetByCodePoints(start, 1);
        }
        return start == 0 ? text : "…" + text.substring(start);
    }

    private static String shown(String text) {
        return Phrases.visible(text).replace("\t", "    ");
    }

    private String ink(Ink ink, String text) {
        return coloured ? ink.apply(text) : text;
    }
}
