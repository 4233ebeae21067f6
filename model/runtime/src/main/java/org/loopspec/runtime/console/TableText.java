package org.loopspec.runtime.console;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.inspect.Contents;
import org.loopspec.runtime.inspect.Inspect;
import org.loopspec.runtime.inspect.InspectOptions;
import org.loopspec.runtime.inspect.ObjectKind;
import org.loopspec.runtime.inspect.TextWidth;

/** The drawing that {@code console.table} prints. */
final class TableText {
    private final Vm vm;

    /** Each column has its heading first. */
    private final List<List<String>> columns = new ArrayList<>();

    private TableText(Vm vm) {
        this.vm = vm;
    }

    static String of(Vm vm, Obj data, Value chosenKeys) {
        TableText table = new TableText(vm);
        switch (ObjectKind.of(vm, data)) {
            case MAP, SET, MAP_ITERATOR, SET_ITERATOR -> table.addEntries(data);
            default -> table.addProperties(data, chosenKeys);
        }
        return table.draw();
    }

    private void addEntries(Obj collection) {
        List<List<Value>> entries = Contents.entries(vm, collection);
        boolean pairs = ObjectKind.of(vm, collection) == ObjectKind.MAP
                || (!entries.isEmpty() && entries.get(0).size() == 2);
        addColumn("(iteration index)", entries.size(), Integer::toString);
        if (pairs) {
            addColumn("Key", entries.size(), row -> cell(entries.get(row).get(0)));
        }
        addColumn("Values", entries.size(), row -> cell(entries.get(row).get(pairs ? 1 : 0)));
    }

    private void addProperties(Obj data, Value chosenKeys) {
        List<Str> index = vm.enumerableKeys(data);
        List<Value> rows = index.stream().map(key -> vm.get(data, key)).toList();
        // An object keeps the headings, since integer keys go first.
        Obj headings = vm.create(null, null);
        for (Value row : rows) {
            List<? extends Value> own = row instanceof Obj object ? vm.enumerableKeys(object) : List.of();
            for (Value key : chosenKeys.isUndefined() ? own : vm.toList(chosenKeys)) {
                vm.define(headings, vm.toKey(key), Value.TRUE);
            }
        }
        addColumn("(index)", rows.size(), row -> index.get(row).text());
        for (Str key : vm.enumerableKeys(headings)) {
            addColumn(
                    key.text(),
                    rows.size(),
                    row -> rows.get(row) instanceof Obj object && vm.hasOwn(object, key)
                            ? cell(vm.get(object, key))
                            : "");
        }
        if (chosenKeys.isUndefined() && !rows.stream().allMatch(Obj.class::isInstance)) {
            addColumn("Values", rows.size(), row -> rows.get(row) instanceof Obj ? "" : cell(rows.get(row)));
        }
    }

    private void addColumn(String heading, int rows, IntFunction<String> cell) {
        columns.add(IntStream.range(-1, rows)
                .mapToObj(row -> row < 0 ? heading : cell.apply(row))
                .toList());
    }

    private String cell(Value value) {
        boolean large = value instanceof Obj object
                && !vm.isArray(object)
                && ObjectKind.of(vm, object) != ObjectKind.TYPED_ARRAY
                && vm.enumerableKeys(object).size() > 2;
        return Inspect.of(
                vm,
                value,
                InspectOptions.current(vm)
                        .with(vm, "depth", large ? -1 : 0)
                        .with(vm, "maxArrayLength", 3)
                        .with(vm, "breakLength", Double.POSITIVE_INFINITY));
    }

    private String draw() {
        int[] widths = columns.stream()
                .mapToInt(
                        column -> column.stream().mapToInt(TextWidth::of).max().orElse(0))
                .toArray();
        List<String> rules =
                Arrays.stream(widths).mapToObj(width -> "─".repeat(width + 2)).toList();
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < columns.get(0).size(); row++) {
            StringJoiner line = new StringJoiner(" │ ", "│ ", " │");
            for (int i = 0; i < widths.length; i++) {
                String text = columns.get(i).get(row);
                int spare = widths[i] - TextWidth.of(text);
                int before = vm.engine().since(20) ? 0 : spare / 2;
                line.add(" ".repeat(before) + text + " ".repeat(spare - before));
            }
            lines.add(line.toString());
        }
        lines.add(0, "┌" + String.join("┬", rules) + "┐");
        lines.add(2, "├" + String.join("┼", rules) + "┤");
        lines.add("└" + String.join("┴", rules) + "┘");
        return String.join("\n", lines);
    }
}
