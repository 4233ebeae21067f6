package org.loopspec.js.builtins.regexp;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Function;
import org.loopspec.js.MatchResult;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.string.StringPrototype;

/** Where a pattern and each of its groups matched. */
record Match(String input, List<Span> spans, SortedMap<Integer, String> groupNames) implements MatchResult {
    /** The start is negative for a group that took no part. */
    record Span(int start, int end) {}

    int end() {
        return spans.get(0).end;
    }

    /** The array that {@code exec} gives. */
    Obj toArray(Vm vm, Str searched, boolean withIndices) {
        List<Value> captures = each(span -> StringPrototype.made(vm, input.substring(span.start, span.end)));
        Obj array = vm.newArray(captures);
        vm.define(array, "index", Num.of(spans.get(0).start));
        vm.define(array, "input", searched);
        vm.define(array, "groups", groups(vm, captures));
        if (withIndices) {
            List<Value> pairs = each(span -> vm.newArray(Num.of(span.start), Num.of(span.end)));
            Obj indices = vm.newArray(pairs);
            vm.define(indices, "groups", groups(vm, pairs));
            vm.define(array, "indices", indices);
        }
        return array;
    }

    private List<Value> each(Function<Span, Value> shown) {
        List<Value> values = new ArrayList<>();
        for (Span span : spans) {
            values.add(span.start < 0 ? Value.UNDEFINED : shown.apply(span));
        }
        return values;
    }

    private Value groups(Vm vm, List<Value> values) {
        if (groupNames.isEmpty()) {
            return Value.UNDEFINED;
        }
        Obj groups = vm.create(null, null);
        groupNames.forEach((number, name) -> {
            if (vm.get(groups, name).isUndefined()) {
                vm.define(groups, name, values.get(number));
            }
        });
        return groups;
    }

    @Override
    public int groupCount() {
        return spans.size();
    }

    @Override
    public int start(int group) {
        return spans.get(group).start;
    }

    @Override
    public int end(int group) {
        return spans.get(group).end;
    }
}
