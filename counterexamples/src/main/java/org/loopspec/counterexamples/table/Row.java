package org.loopspec.counterexamples.table;

import java.util.EnumMap;
import java.util.Map;

/**
 * A row of the step table, before it is fitted to a width.
 *
 * @param cells by column; an empty one may be missing
 * @param gutter begins each line of the text
 */
record Row(Map<Row.Column, String> cells, String gutter, String text, Ink ink) {
    /** The columns before the last, each with its greatest width. */
    enum Column {
        STEP("step", 7),
        TIME("ms", 11),
        PHASE("phase", 16),
        RULE("rule", 20),
        LINE("line", 16),
        STACK("call stack", 40);

        final String heading;
        final int widest;

        Column(String heading, int widest) {
            this.heading = heading;
            this.widest = widest;
        }

        boolean isNumber() {
            return this == STEP || this == TIME || this == LINE;
        }
    }

    static Row remark(String text, Ink ink) {
        return new Row(Map.of(), "", text, ink);
    }

    /** For a narrow table: the line and the stack go under the phase and the rule, which only a step's first row has. */
    Row doubledUp() {
        Map<Column, String> shared = new EnumMap<>(Column.class);
        shared.putAll(cells);
        shared.putIfAbsent(Column.PHASE, cell(Column.LINE).isEmpty() ? "" : " line " + cell(Column.LINE));
        shared.putIfAbsent(Column.RULE, cell(Column.STACK).isEmpty() ? "" : " " + cell(Column.STACK));
        return new Row(shared, gutter, text, ink);
    }

    String cell(Column column) {
        return cells.getOrDefault(column, "");
    }
}
