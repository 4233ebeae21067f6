package org.loopspec.counterexamples.table;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.loopspec.counterexamples.Phrases;
import org.loopspec.counterexamples.story.Story;
import org.loopspec.counterexamples.table.Row.Column;
import org.loopspec.runtime.inspect.TextWidth;

/**
 * A story as lines of text.
 *
 * @param columns no line is wider, unless this is under 30; a narrow table doubles up its columns, or leaves some out
 * @param all whether idle steps and lines with no effect have rows too
 */
public record StepTable(Story story, int columns, boolean all, boolean coloured) {
    private static final int NARROWEST = 30;
    private static final int LEAST_TEXT = 20;
    private static final int GOOD_TEXT = 44;
    private static final int LEAST_STACK = 16;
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
        Map<Column, Integer> widths = widths(rows, EnumSet.allOf(Column.class), Column.STACK);
        if (textWidth(widths) < GOOD_TEXT) {
            headings.put(Column.RULE, "rule or stack");
            rows.replaceAll(Row::doubledUp);
            widths = widths(rows, EnumSet.range(Column.STEP, Column.RULE), Column.RULE);
        }
        for (Column column : List.of(Column.TIME, Column.PHASE, Column.RULE)) {
            if (textWidth(widths) < LEAST_TEXT) {
                widths.remove(column);
            }
        }
        List<String> lines = new ArrayList<>();
        for (Row row : rows) {
            set(row, widths, lines);
        }
        story.epilogue().forEach(sentence -> lines.addAll(Phrases.wrap(Phrases.visible(sentence), width())));
        return lines;
    }

    private int width() {
        return Math.max(columns, NARROWEST);
    }

    /** Each column as wide as its cells, but for the one that holds the stack, which gives way to the text. */
    private Map<Column, Integer> widths(List<Row> rows, Set<Column> columns, Column yielding) {
        Map<Column, Integer> widths = new EnumMap<>(Column.class);
        for (Column column : columns) {
            int natural = rows.stream()
                    .mapToInt(row -> TextWidth.of(shown(row.cell(column))))
                    .max()
                    .orElse(0);
            widths.put(column, Math.min(natural, column.widest));
        }
        int lacking = Math.max(0, GOOD_TEXT - textWidth(widths));
        widths.computeIfPresent(yielding, (key, width) -> Math.min(width, Math.max(LEAST_STACK, width - lacking)));
        return widths;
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
            boolean ofLoop = (column == Column.PHASE || column == Column.RULE)
                    && !row.cell(Column.STEP).isEmpty();
            String text = ofLoop ? Phrases.clip(whole, width) : tail(whole, width);
            String padding = " ".repeat(width - TextWidth.of(text));
            text = ink(ofLoop ? Ink.PLAIN : Ink.FAINT, text);
            cells.append(column.isNumber() ? padding + text : text + padding).append(GAP);
        });
        int room = textWidth(widths);
        String start = cells.toString();
        for (String line :
                row.text().isEmpty() ? List.of("") : row.text().lines().toList()) {
            String gutter = row.gutter();
            for (String part : Phrases.wrap(shown(line), room - gutter.length(), room - 2)) {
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
