package org.loopspec.cli.bench;

import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Named rows, each of which is measured only when it is printed. */
final class Table {
    private final String title;
    private final List<String> headings;
    private final Map<String, Supplier<List<String>>> rows = new LinkedHashMap<>();

    Table(String title, String... headings) {
        this.title = title;
        this.headings = List.of(headings);
    }

    void add(String name, Supplier<List<String>> cells) {
        rows.put(name, cells);
    }

    Set<String> names() {
        return rows.keySet();
    }

    /** Prints the rows whose names match, and gives their number. */
    int print(Pattern wanted, PrintStream out) {
        List<String> names = names().stream().filter(wanted.asPredicate()).toList();
        if (!names.isEmpty()) {
            out.printf("%n### %s%n%n%s%n%s%n", title, line("Row", headings), "|---".repeat(headings.size() + 1) + "|");
        }
        names.forEach(name -> out.println(line("`" + name + "`", rows.get(name).get())));
        return names.size();
    }

    private static String line(String first, List<String> cells) {
        return "| " + first + " | " + String.join(" | ", cells) + " |";
    }

    /** Three significant digits. */
    static String figure(double value) {
        DecimalFormat format = new DecimalFormat("#,##0.###", DecimalFormatSymbols.getInstance(Locale.ROOT));
        return format.format(new BigDecimal(value, new MathContext(3)));
    }

    static String verdict(boolean met) {
        return met ? "yes" : "**no**";
    }
}
