package org.loopspec.js.builtins.array;

import java.util.ArrayList;
import java.util.Arrays;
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
 * Sorting (ECMA-262, 23.1.3.30). A program can watch its comparator being called, and an inconsistent one shows
 * in the result, so each engine gets its own sequence of comparisons.
 */
public final class Sorting {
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
        Value[] sorted = items.toArray(new Value[0]);
        if (vm.engine().since(11)) {
            TimSort.sort(sorted, order(vm, comparator), vm.engine());
        } else {
            QuickSort.sort(Arrays.asList(sorted), (a, b) -> compare(vm, comparator, a, b), true);
        }
        items.clear();
        Collections.addAll(items, sorted);
        items.addAll(Collections.nCopies(size - items.size(), Value.UNDEFINED));
    }

    private static double sign(Vm vm, Value answer) {
        if (answer instanceof Symbolic open && !open.isBigInt()) {
            return vm.toBoolean(vm.operate(Operator.LESS, open, Num.of(0))) ? -1 : vm.toBoolean(open) ? 1 : 0;
        }
        return vm.toNumber(answer);
    }

    /** Sorts the numbers of a typed array by a comparator of the program's. V8 merges halves there. */
    public static void sortTyped(Vm vm, List<Value> items, Value comparator) {
        if (!vm.engine().since(11)) {
            QuickSort.sort(items, order(vm, comparator)::compare, false);
            return;
        }
        if (items.size() < 2) {
            return;
        }
        List<Value> left = new ArrayList<>(items.subList(0, items.size() / 2));
        List<Value> right = new ArrayList<>(items.subList(items.size() / 2, items.size()));
        sortTyped(vm, left, comparator);
        sortTyped(vm, right, comparator);
        Comparator<Value> order = order(vm, comparator);
        for (int i = 0, j = 0; i + j < items.size(); ) {
            boolean takesLeft = i < left.size() && (j == right.size() || order.compare(left.get(i), right.get(j)) <= 0);
            items.set(i + j, takesLeft ? left.get(i++) : right.get(j++));
        }
    }

    private static Comparator<Value> order(Vm vm, Value comparator) {
        return (a, b) -> (int) Math.signum(compare(vm, comparator, a, b));
    }

    private static double compare(Vm vm, Value comparator, Value a, Value b) {
        vm.spend(1);
        return comparator.isUndefined()
                ? vm.toText(a).compareTo(vm.toText(b))
                : sign(vm, vm.call(comparator, Value.UNDEFINED, a, b));
    }
}
