package org.loopspec.js.builtins.array;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.loopspec.js.Engine;
import org.loopspec.js.Value;

/** Tim Peters's merge sort, with the choices of V8. Unlike the JDK's, it goes on when a comparator contradicts itself. */
final class TimSort {
    private static final int SHORTEST_MERGED = 64;

    /** Node 26 does not look for a sorted run in shorter lists. */
    private static final int SHORTEST_WITH_RUN = 8;

    private record Run(int start, int length) {}

    private final Value[] items;
    private final Comparator<Value> order;
    private final Merger merger;
    private final List<Run> runs = new ArrayList<>();

    private TimSort(Value[] items, Comparator<Value> order) {
        this.items = items;
        this.order = order;
        this.merger = new Merger(items, order);
    }

    static void sort(Value[] items, Comparator<Value> order, Engine engine) {
        TimSort sort = new TimSort(items, order);
        if (engine.since(26) && items.length < SHORTEST_WITH_RUN) {
            sort.insert(0, 1, items.length);
        } else {
            sort.mergeRuns();
        }
    }

    private void mergeRuns() {
        int shortest = shortestRun(items.length);
        for (int start = 0; start < items.length; ) {
            int sortedEnd = endOfRun(start);
            int end = Math.max(sortedEnd, Math.min(start + shortest, items.length));
            insert(start, sortedEnd, end);
            runs.add(new Run(start, end - start));
            balance();
            start = end;
        }
        while (runs.size() > 1) {
            mergeNearTop(runs.size() > 2);
        }
    }

    /** A length between 32 and 64 that cuts a list into a power of two of runs, or slightly fewer. */
    private static int shortestRun(int length) {
        int shift = 0;
        while (length >> shift >= SHORTEST_MERGED) {
            shift++;
        }
        return (length + (1 << shift) - 1) >> shift;
    }

    /** Puts the run that starts here in ascending order. */
    private int endOfRun(int start) {
        if (start + 1 == items.length) {
            return items.length;
        }
        boolean descending = order.compare(items[start + 1], items[start]) < 0;
        int end = start + 2;
        while (end < items.length && (order.compare(items[end], items[end - 1]) < 0) == descending) {
            end++;
        }
        if (descending) {
            Collections.reverse(Arrays.asList(items).subList(start, end));
        }
        return end;
    }

    private void insert(int start, int sortedEnd, int end) {
        for (int next = sortedEnd; next < end; next++) {
            Value item = items[next];
            int low = start;
            for (int high = next; low < high; ) {
                int middle = (low + high) >>> 1;
                if (order.compare(item, items[middle]) < 0) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            System.arraycopy(items, low, items, low + 1, next - low);
            items[low] = item;
        }
    }

    /** Merges until each run is longer than the next two together. */
    private void balance() {
        while (runs.size() > 1) {
            int below = runs.size() - 2;
            boolean unbalanced = !outweighsNextTwo(below - 1) || !outweighsNextTwo(below - 2);
            if (!unbalanced && length(below) > length(below + 1)) {
                return;
            }
            mergeNearTop(unbalanced);
        }
    }

    private boolean outweighsNextTwo(int run) {
        return run < 0 || length(run) > length(run + 1) + length(run + 2);
    }

    /** Merges the last run but one with the last, or if allowed with the one before it when that is shorter. */
    private void mergeNearTop(boolean eitherWay) {
        int below = runs.size() - 2;
        int first = eitherWay && length(below - 1) < length(below + 1) ? below - 1 : below;
        Run left = runs.get(first);
        Run right = runs.remove(first + 1);
        runs.set(first, new Run(left.start, left.length + right.length));
        merger.merge(left.start, right.start, right.start + right.length);
    }

    private int length(int run) {
        return runs.get(run).length;
    }
}
