package org.loopspec.loop.time;

import java.util.Arrays;
import java.util.function.LongConsumer;

/** A zone as seen from the readings of one state, so that it can be compared with the zone of another. */
public final class Outline {
    private final int[] keys;
    private final Matrix matrix;

    /** The keys are sorted, and include those of all the matrix's rows. */
    Outline(int[] keys, Matrix matrix) {
        this.keys = keys;
        this.matrix = matrix;
    }

    /** Whether there is any difference to bound. */
    public boolean isTrivial() {
        return keys.length == 1;
    }

    /** Whether every solution of another zone, whose readings have the same layout, is a solution of this one. */
    public boolean includes(Outline other) {
        int[] counterparts = new int[matrix.size()];
        for (int row = 0; row < counterparts.length; row++) {
            counterparts[row] = other.keys[Arrays.binarySearch(keys, matrix.key(row))];
        }
        for (int row = 0; row < counterparts.length; row++) {
            for (int column = 0; column < counterparts.length; column++) {
                long most = matrix.at(row, column);
                if (most != Matrix.UNBOUNDED && other.matrix.most(counterparts[row], counterparts[column]) > most) {
                    return false;
                }
            }
        }
        return true;
    }

    public void describe(LongConsumer sink) {
        for (int row = 0; row < matrix.size(); row++) {
            sink.accept(Arrays.binarySearch(keys, matrix.key(row)));
        }
        matrix.describe(sink);
    }
}
