package org.loopspec.js.builtins.array;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.loopspec.js.Num;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.operations.Operator;

/**
 * Sorting (ECMA-262, 23.1.3.30). A program can watch its comparator being called, so short lists get V8's own
 * sequence of comparisons; long ones get the JDK's variant of the same algorithm.
 */
public final class Sorting {
    /** From this length on, V8's TimSort merges runs. */
    private static final int SHORTEST_MERGED = 64;

    /** Node 26 does not look for a sorted run in shorter lists. */
    private static final int SHORTEST_WITH_RUN = 8;

    /** Before Node 11, longer lists went to an unstable quicksort. */
    private static final int LONGEST_STABLE_IN_OLD_ENGINES = 10;

    private Sorting() {}

    /** Checks a method's argument, which is a function or undefined. */
    public static Value comparator(Vm vm, Value value) {
        if (!value.isUndefined() && !vm.isCallable(value)) {
            throw vm.typeError("The comparison function must be either a function or undefined"
                    + (vm.engine().since(22) ? ": " + Checks.show(vm, value) : ""));
        }
        return value;
    }

    /** Sorts by a comparator of the program's, or as strings if that is undefined. Undefined goes last. */
    public static void sort(Vm vm, List<Value> items, Value comparator) {
        int size = items.size();
        items.removeIf(Value::isUndefined);
        Comparator<Value> order = (a, b) -> {
            vm.spend(1);
            return comparator.isUndefined()
                    ? vm.toText(a).compareTo(vm.toText(b))
                    : sign(vm, vm.call(comparator, Value.UNDEFINED, a, b));
        };
        if (!vm.engine().since(11)) {
            sortAsOldEngines(vm, items, order);
        } else if (items.size() < SHORTEST_MERGED) {
            boolean seeksRun = !vm.engine().since(26) || items.size() >= SHORTEST_WITH_RUN;
            insertByBisection(items, seeksRun ? leadingRun(items, order) : 1, order);
        } else {
            merge(vm, items, order);
        }
        items.addAll(Collections.nCopies(size - items.size(), Value.UNDEFINED));
    }

    private static int sign(Vm vm, Value answer) {
        if (answer instanceof Symbolic open && !open.isBigInt()) {
            return vm.toBoolean(vm.operate(Operator.LESS, open, Num.of(0))) ? -1 : vm.toBoolean(open) ? 1 : 0;
        }
        return (int) Math.signum(vm.toNumber(answer));
    }

    /** Puts the run at the start in ascending order, and gives its length. */
    private static int leadingRun(List<Value> items, Comparator<Value> order) {
        if (items.size() < 2) {
            return items.size();
        }
        boolean descending = order.compare(items.get(1), items.get(0)) < 0;
        int end = 2;
        while (end < items.size() && (order.compare(items.get(end), items.get(end - 1)) < 0) == descending) {
            end++;
        }
        if (descending) {
            Collections.reverse(items.subList(0, end));
        }
        return end;
    }

    private static void insertByBisection(List<Value> items, int sorted, Comparator<Value> order) {
        for (int next = sorted; next < items.size(); next++) {
            int low = 0;
            for (int high = next; low < high; ) {
                int middle = (low + high) >>> 1;
                if (order.compare(items.get(next), items.get(middle)) < 0) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            items.add(low, items.remove(next));
        }
    }

    private static void merge(Vm vm, List<Value> items, Comparator<Value> order) {
        try {
            items.sort(order);
        } catch (IllegalArgumentException contradiction) {
            throw vm.notModelled("sorting a long array with an inconsistent comparator");
        }
    }

    private static void sortAsOldEngines(Vm vm, List<Value> items, Comparator<Value> order) {
        if (items.size() > LONGEST_STABLE_IN_OLD_ENGINES) {
            merge(vm, items, (a, b) -> {
                int sign = order.compare(a, b);
                if (sign == 0 && !a.equals(b)) {
                    throw vm.notModelled("the order of equal elements in Node 10's unstable sort");
                }
                return sign;
            });
            return;
        }
        for (int next = 1; next < items.size(); next++) {
            for (int i = next; i > 0 && order.compare(items.get(i - 1), items.get(i)) > 0; i--) {
                Collections.swap(items, i - 1, i);
            }
        }
    }
}
