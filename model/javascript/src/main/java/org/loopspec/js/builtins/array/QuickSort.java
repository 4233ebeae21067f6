package org.loopspec.js.builtins.array;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** The unstable sort of V8 before Node 11: quicksort on the median of three, and insertion for short ranges. It does not take NaN for zero. */
final class QuickSort<T> {
    private static final int LONGEST_INSERTED = 10;
    private static final int LONGEST_UNSAMPLED = 1000;

    private final List<T> items;
    private final ToDoubleBiFunction<T, T> order;

    /** Whether the pivot of a long range is chosen among samples, as it is for plain arrays. */
    private final boolean samples;

    private QuickSort(List<T> items, ToDoubleBiFunction<T, T> order, boolean samples) {
        this.samples = samples;
        this.items = items;
        this.order = order;
    }

    static <T> void sort(List<T> items, ToDoubleBiFunction<T, T> order, boolean samples) {
        new QuickSort<>(items, order, samples).sort(0, items.size());
    }

    private void sort(int start, int end) {
        int from = start;
        int to = end;
        while (to - from > LONGEST_INSERTED) {
            T pivot = choosePivot(from, to);
            int lowEnd = from + 1;
            int highStart = to - 1;
            for (int i = lowEnd + 1; i < highStart; i++) {
                double sign = order.applyAsDouble(items.get(i), pivot);
                if (sign > 0) {
                    while (sign > 0 && --highStart > i) {
                        sign = order.applyAsDouble(items.get(highStart), pivot);
                    }
                    Collections.swap(items, i, highStart);
                }
                if (sign < 0) {
                    Collections.swap(items, i, lowEnd++);
                }
            }
            if (to - highStart < lowEnd - from) {
                sort(highStart, to);
                to = lowEnd;
            } else {
                sort(from, lowEnd);
                from = highStart;
            }
        }
        for (int next = from + 1; next < to; next++) {
            for (int i = next; i > from && compare(i - 1, i) > 0; i--) {
                Collections.swap(items, i - 1, i);
            }
        }
    }

    /** Leaves the least of three first, the pivot second and the greatest last. */
    private T choosePivot(int from, int to) {
        int last = to - 1;
        int third = samples && to - from > LONGEST_UNSAMPLED ? medianOfSamples(from, to) : from + (to - from) / 2;
        if (compare(from, last) > 0) {
            Collections.swap(items, from, last);
        }
        if (compare(from, third) >= 0) {
            Collections.swap(items, from, third);
        } else if (!(compare(last, third) > 0)) {
            Collections.swap(items, last, third);
        }
        Collections.swap(items, third, from + 1);
        return items.get(from + 1);
    }

    private int medianOfSamples(int from, int to) {
        List<Integer> places = new ArrayList<>();
        for (int i = from + 1; i < to - 1; i += 200 + (to - from) % 16) {
            places.add(i);
        }
        sort(places, this::compare, true);
        return places.get(places.size() / 2);
    }

    private double compare(int one, int other) {
        return order.applyAsDouble(items.get(one), items.get(other));
    }
}
