package org.loopspec.counterexamples.table;

import java.util.Map;

/**
 * A row of the step table, before it is fitted to a width.
 *
 * @param cells by column; an empty one may be missing
 * @param gutter begins each line of the text
 */
record Row(Map<Row.Column, String> cells, String gutter, String text, Ink ink) {
    /** The columns before the last, each with its greatest width, and the least width of a table that has it. */
    enum Column {
        STEP("step", 7, 0),
        TIME("ms", 11, 60),
        PHASE("phase", 16, 70),
        RULE("rule", 20, 50),
        LINE("line", 16, 0),
        STACK("call stack", 40, 80);

        final String heading;
        final int widest;
        final int leastTable;

        Column(String heading, int widest, int leastTable) {
            this.heading = heading;
            this.widest = widest;
            this.leastTable = leastTable;
        }

        boolean isNumber() {
            return this == STEP || this == TIME || this == LINE;
        }
    }

    static Row remark(String text, Ink ink) {
        return new Row(Map.of(), "", text, ink);
    }

    String cell(Column column) {
        return cells.getOrDefault(column, "");
    }
}
