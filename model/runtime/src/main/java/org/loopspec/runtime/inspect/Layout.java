package org.loopspec.runtime.inspect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Puts an object's entries on one line if they fit, and otherwise on a line each, or in columns. */
record Layout(Inspector inspector, String base, String opening, String closing) {
    private static final int MOST_UNGROUPED = 6;
    private static final int MOST_COLUMNS = 15;
    private static final int GAP = ", ".length();

    String join(List<String> entries, int level) {
        int compact = inspector.options.compact;
        if (compact == InspectOptions.ALWAYS_COMPACT) {
            return joinCompactly(entries);
        }
        String line = String.join(", ", entries);
        int taken = entries.size() + inspector.indentation + opening.length() + base.length() + 10;
        return inspector.deepest - level < compact && compact > 0 && fits(entries, taken) && !line.contains("\n")
                ? head() + " " + line + " " + closing
                : onLines(entries);
    }

    String joinInColumns(List<String> entries, int level, boolean numbers) {
        if (inspector.options.compact < 1 || entries.size() <= MOST_UNGROUPED) {
            return join(entries, level);
        }
        // A last entry that counts the rest stays out of the columns.
        int count = entries.size() - (inspector.options.maxArrayLength < entries.size() ? 1 : 0);
        int[] widths = new int[count];
        Arrays.setAll(widths, i -> TextWidth.of(entries.get(i)));
        int columns = columns(widths, entries.size());
        if (columns <= 1) {
            return join(entries, level);
        }
        List<String> rows = rows(entries, widths, columns, numbers);
        rows.addAll(entries.subList(count, entries.size()));
        return onLines(rows);
    }

    /** Aims at a block that looks square, given that a character is 2.5 times as tall as it is wide. */
    private int columns(int[] widths, int entryCount) {
        double total = 0;
        int widest = 0;
        for (int width : widths) {
            total += width + GAP;
            widest = Math.max(widest, width);
        }
        int cell = widest + GAP;
        double room = inspector.options.breakLength - inspector.indentation;
        if (cell * 3 >= room || (total / cell <= 5 && widest > 6)) {
            return 1;
        }
        double biased = Math.max(cell - 3 - Math.sqrt(cell - total / entryCount), 1);
        double square = (double) Math.round(Math.sqrt(2.5 * biased * widths.length) / biased);
        return (int) Math.min(
                Math.min(square, Math.floor(room / cell)), Math.min(inspector.options.compact * 4.0, MOST_COLUMNS));
    }

    private static List<String> rows(List<String> entries, int[] widths, int columns, boolean alignRight) {
        int[] columnWidths = new int[columns];
        for (int i = 0; i < widths.length; i++) {
            columnWidths[i % columns] = Math.max(columnWidths[i % columns], widths[i]);
        }
        List<String> rows = new ArrayList<>();
        StringBuilder row = new StringBuilder();
        for (int i = 0; i < widths.length; i++) {
            String padding = " ".repeat(columnWidths[i % columns] - widths[i]);
            row.append(alignRight ? padding : "").append(entries.get(i));
            if (i % columns == columns - 1 || i == widths.length - 1) {
                rows.add(row.toString());
                row.setLength(0);
            } else {
                row.append(", ").append(alignRight ? "" : padding);
            }
        }
        return rows;
    }

    private String onLines(List<String> lines) {
        String newLine = inspector.newLine();
        return head() + newLine + "  " + String.join("," + newLine + "  ", lines) + newLine + closing;
    }

    private String joinCompactly(List<String> entries) {
        String head = base.isEmpty() ? opening : opening + " " + base;
        if (fits(entries, 0)) {
            return head + " " + String.join(", ", entries) + " " + closing;
        }
        String newLine = inspector.newLine() + "  ";
        return head + (head.length() == 1 ? " " : newLine) + String.join("," + newLine, entries) + " " + closing;
    }

    private String head() {
        return base.isEmpty() ? opening : base + " " + opening;
    }

    private boolean fits(List<String> entries, int taken) {
        long length = (long) taken + entries.size();
        for (String entry : entries) {
            length += TextWidth.withoutEscapes(entry).length();
        }
        return length <= inspector.options.breakLength && !base.contains("\n");
    }
}
