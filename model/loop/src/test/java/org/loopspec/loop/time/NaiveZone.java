package org.loopspec.loop.time;

import java.util.Arrays;

/** A full matrix over every reading of both clocks, closed from scratch after each bound. */
final class NaiveZone {
    private static final long NONE = Matrix.UNBOUNDED;

    private final long[][] most;

    NaiveZone(int readings) {
        most = new long[2 * readings][2 * readings];
        for (int key = 0; key < most.length; key++) {
            Arrays.fill(most[key], NONE);
            most[key][key] = 0;
        }
        for (int key = 0; key < most.length; key++) {
            most[key][key ^ 1] = key & 1;
            if (key >= 2) {
                most[key - 2][key] = 0;
            }
        }
        close();
    }

    void assume(Bound bound) {
        most[bound.left().key()][bound.right().key()] = Math.min(most(bound.left(), bound.right()), bound.most());
        close();
    }

    long most(Reading left, Reading right) {
        return most[left.key()][right.key()];
    }

    private void close() {
        for (int via = 0; via < most.length; via++) {
            for (long[] row : most) {
                for (int to = 0; to < most.length && row[via] != NONE; to++) {
                    row[to] = most[via][to] == NONE ? row[to] : Math.min(row[to], row[via] + most[via][to]);
                }
            }
        }
    }
}
