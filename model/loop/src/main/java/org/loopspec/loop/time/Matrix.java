package org.loopspec.loop.time;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.LongConsumer;

/**
 * A closed difference-bound matrix over readings, which are known here by their keys.
 *
 * <p>Readings of the loop's clock form a chain, each no earlier than the one before. One about which nothing more is
 * known needs no row: its bounds are those of its nearest neighbours that have one. So a thousand timers set one
 * after another cost no more than two. A wall reading gets a row when it is first compared.
 */
final class Matrix {
    static final long UNBOUNDED = Long.MAX_VALUE / 4;

    private final int[] keys;
    private final long[] most;
    private final int size;

    private Matrix(int[] keys, long[] most) {
        this.keys = keys;
        this.most = most;
        this.size = keys.length;
    }

    /** One reading, of which nothing is known. */
    static Matrix of(int key) {
        return new Matrix(new int[] {key}, new long[] {0});
    }

    static boolean isWall(int key) {
        return (key & 1) == 1;
    }

    private static long sum(long a, long b) {
        return a == UNBOUNDED || b == UNBOUNDED ? UNBOUNDED : a + b;
    }

    int size() {
        return size;
    }

    int key(int row) {
        return keys[row];
    }

    /** Row -1 stands for a neighbour that does not exist. */
    long at(int row, int column) {
        return row < 0 || column < 0 ? UNBOUNDED : most[row * size + column];
    }

    private int row(int key) {
        return Arrays.binarySearch(keys, key);
    }

    /** The row of the nearest reading of the same clock, starting at this key and going up (1) or down (-1). */
    private int nearest(int key, int direction) {
        int found = row(key);
        int row = found >= 0 ? found : direction > 0 ? -found - 1 : -found - 2;
        while (row >= 0 && row < size && isWall(keys[row]) != isWall(key)) {
            row += direction;
        }
        return row < size ? row : -1;
    }

    /** The least upper bound on {@code left - right}. */
    long most(int left, int right) {
        Matrix known = (isWall(left) ? with(left) : this);
        known = isWall(right) ? known.with(right) : known;
        long bound = known.at(known.nearest(left, 1), known.nearest(right, -1));
        return left <= right && isWall(left) == isWall(right) ? Math.min(0, bound) : bound;
    }

    /** Adds a bound that is known to be satisfiable. */
    Matrix assume(int left, int right, long bound) {
        Matrix known = with(left).with(right);
        int n = known.size;
        int from = known.row(left);
        int to = known.row(right);
        long[] tight = known.most.clone();
        for (int i = 0; i < n; i++) {
            long toRight = sum(known.at(i, from), bound);
            if (toRight < known.at(i, to)) {
                for (int j = 0; j < n; j++) {
                    tight[i * n + j] = Math.min(tight[i * n + j], sum(toRight, known.at(to, j)));
                }
            }
        }
        return new Matrix(known.keys, tight);
    }

    /** Adds the next reading of the chain, at most {@code slack} after {@code anchor}. */
    Matrix extend(int last, int next, int anchor, long slack) {
        Matrix known = slack == UNBOUNDED ? this : with(anchor);
        return known.insert(next, known.row(last), known.row(anchor), slack).withoutIfImplied(last);
    }

    /** Gives a reading a row. */
    Matrix with(int key) {
        if (row(key) >= 0) {
            return this;
        }
        if (!isWall(key)) {
            return insert(key, nearest(key, -1), nearest(key, 1), 0);
        }
        Matrix known = with(key - 1);
        int loopRow = known.row(key - 1);
        known = known.insert(key, loopRow, loopRow, 1);
        int earlier = nearest(key, -1);
        int later = nearest(key, 1);
        known = earlier < 0 ? known : known.assume(keys[earlier], key, 0);
        return later < 0 ? known : known.assume(key, keys[later], 0);
    }

    /** Inserts a variable of which all that is known is {@code floor <= it <= ceiling + slack}. */
    private Matrix insert(int key, int floor, int ceiling, long slack) {
        int place = -row(key) - 1;
        int n = size + 1;
        int[] wider = new int[n];
        long[] bounds = new long[n * n];
        wider[place] = key;
        for (int i = 0; i < size; i++) {
            int moved = i < place ? i : i + 1;
            wider[moved] = keys[i];
            System.arraycopy(most, i * size, bounds, moved * n, place);
            System.arraycopy(most, i * size + place, bounds, moved * n + place + 1, size - place);
            bounds[moved * n + place] = at(i, floor);
            bounds[place * n + moved] = sum(slack, at(ceiling, i));
        }
        return new Matrix(wider, bounds);
    }

    /** Takes away the row of a chain reading if its neighbours say all that the row does. */
    Matrix withoutIfImplied(int key) {
        int row = row(key);
        int floor = nearest(key - 2, -1);
        int ceiling = nearest(key + 2, 1);
        if (isWall(key) || ceiling < 0) {
            return this;
        }
        for (int other = 0; other < size; other++) {
            if (other != row && (at(row, other) != at(ceiling, other) || at(other, row) != at(other, floor))) {
                return this;
            }
        }
        return project(other -> other != key);
    }

    /** Keeps the rows of the keys that pass. */
    Matrix project(IntPredicate keep) {
        int[] rows = new int[size];
        int n = 0;
        for (int row = 0; row < size; row++) {
            if (keep.test(keys[row])) {
                rows[n++] = row;
            }
        }
        int[] kept = new int[n];
        long[] bounds = new long[n * n];
        for (int i = 0; i < n; i++) {
            kept[i] = keys[rows[i]];
            for (int j = 0; j < n; j++) {
                bounds[i * n + j] = most[rows[i] * size + rows[j]];
            }
        }
        return new Matrix(kept, bounds);
    }

    /** Keeps exactly what is known about these keys, which are sorted, in as few rows as it can. */
    Matrix keeping(int[] live) {
        Matrix known = this;
        for (int key : keys) {
            int found = Arrays.binarySearch(live, key);
            if (found < 0) {
                // Its neighbours in the chain lean on it for their bounds.
                known = known.withNeighbour(live, key, -found - 1, 1).withNeighbour(live, key, -found - 2, -1);
            }
        }
        known = known.project(key -> Arrays.binarySearch(live, key) >= 0);
        for (int key : known.keys) {
            known = known.withoutIfImplied(key);
        }
        return known;
    }

    private Matrix withNeighbour(int[] live, int key, int start, int direction) {
        for (int i = start; i >= 0 && i < live.length; i += direction) {
            if (isWall(live[i]) == isWall(key)) {
                return with(live[i]);
            }
        }
        return this;
    }

    /** The key of the latest wall reading that has a row, or -1. */
    int lastWall() {
        int row = nearest(Integer.MAX_VALUE, -1);
        return row < 0 ? -1 : keys[row];
    }

    void describe(LongConsumer sink) {
        for (long bound : most) {
            sink.accept(bound);
        }
    }
}
