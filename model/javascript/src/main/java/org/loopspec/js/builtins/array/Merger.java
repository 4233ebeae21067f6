package org.loopspec.js.builtins.array;

import java.util.Arrays;
import java.util.Comparator;
import org.loopspec.js.Value;

/** The merges of a {@link TimSort}. It gallops, by doubling steps, through a run that keeps winning. */
final class Merger {
    private static final int WINS_TO_KEEP_GALLOPING = 7;

    /** What is left of a run, as it is used up from its start or, with a step of -1, from its end. */
    private static final class Rest {
        final Value[] values;
        final int step;
        int next;
        int length;

        /** Whether it is the left run, whose items go before equal ones of the other. */
        final boolean isLeft;

        Rest(Value[] values, int start, int end, int step, boolean isLeft) {
            this.values = values;
            this.step = step;
            this.next = step > 0 ? start : end - 1;
            this.length = end - start;
            this.isLeft = isLeft;
        }

        Value peek() {
            return values[next];
        }
    }

    private final Value[] items;
    private final Comparator<Value> order;
    private int winsToGallop = WINS_TO_KEEP_GALLOPING;
    private int target;

    Merger(Value[] items, Comparator<Value> order) {
        this.items = items;
        this.order = order;
    }

    void merge(int start, int middle, int end) {
        int from = start + gallop(items[middle], items, start, middle - start, 0, true);
        int to = from == middle
                ? middle
                : middle + gallop(items[middle - 1], items, middle, end - middle, end - middle - 1, false);
        if (to == middle) {
            return;
        }
        // The shorter run is set aside, and the merge starts from its side.
        if (middle - from <= to - middle) {
            target = from;
            merge(
                    new Rest(Arrays.copyOfRange(items, from, middle), 0, middle - from, 1, true),
                    new Rest(items, middle, to, 1, false));
        } else {
            target = to - 1;
            merge(
                    new Rest(Arrays.copyOfRange(items, middle, to), 0, to - middle, -1, false),
                    new Rest(items, from, middle, -1, true));
        }
    }

    /** The first item to be taken is known to be in place, and the last to be aside. */
    private void merge(Rest aside, Rest inPlace) {
        take(inPlace, 1);
        boolean more = inPlace.length > 0 && aside.length > 1;
        while (more) {
            more = mergeByOnes(aside, inPlace) && mergeByGallops(aside, inPlace);
        }
        take(inPlace, inPlace.length);
        take(aside, aside.length);
    }

    private boolean mergeByOnes(Rest aside, Rest inPlace) {
        Rest left = aside.isLeft ? aside : inPlace;
        Rest right = aside.isLeft ? inPlace : aside;
        Rest leader = aside;
        for (int wins = 0; wins < winsToGallop; wins++) {
            Rest winner = order.compare(right.peek(), left.peek()) < 0 ? inPlace : aside;
            if (!take(winner, 1, aside, inPlace)) {
                return false;
            }
            wins = winner.equals(leader) ? wins : 0;
            leader = winner;
        }
        return true;
    }

    private boolean mergeByGallops(Rest aside, Rest inPlace) {
        Rest left = aside.isLeft ? aside : inPlace;
        Rest right = aside.isLeft ? inPlace : aside;
        winsToGallop++;
        int leftWins;
        int rightWins;
        do {
            winsToGallop = Math.max(1, winsToGallop - 1);
            leftWins = winsOver(left, right.peek());
            if (!take(left, leftWins, aside, inPlace) || !take(right, 1, aside, inPlace)) {
                return false;
            }
            rightWins = winsOver(right, left.peek());
            if (!take(right, rightWins, aside, inPlace) || !take(left, 1, aside, inPlace)) {
                return false;
            }
        } while (leftWins >= WINS_TO_KEEP_GALLOPING || rightWins >= WINS_TO_KEEP_GALLOPING);
        winsToGallop++;
        return true;
    }

    /** How many items of a run are taken before one of the other. */
    private int winsOver(Rest run, Value rival) {
        return run.step > 0
                ? gallop(rival, run.values, run.next, run.length, 0, run.isLeft)
                : run.length
                        - gallop(rival, run.values, run.next - run.length + 1, run.length, run.length - 1, run.isLeft);
    }

    /** Takes items, and says whether there is still something to decide. */
    private boolean take(Rest run, int count, Rest aside, Rest inPlace) {
        take(run, count);
        return inPlace.length > 0 && aside.length > 1;
    }

    private void take(Rest run, int count) {
        for (int i = 0; i < count; i++) {
            items[target] = run.peek();
            target += run.step;
            run.next += run.step;
        }
        run.length -= count;
    }

    /** Where a key belongs in a sorted range, before or after its equals. The search starts at the hint. */
    private int gallop(Value key, Value[] values, int start, int length, int hint, boolean afterEquals) {
        boolean rightwards = precedes(values[start + hint], key, afterEquals);
        int limit = rightwards ? length - hint : hint + 1;
        int near = 0;
        int far = 1;
        while (far < limit
                && precedes(values[start + hint + (rightwards ? far : -far)], key, afterEquals) == rightwards) {
            near = far;
            far = 2 * far + 1;
        }
        far = Math.min(far, limit);
        int low = rightwards ? hint + near + 1 : hint - far + 1;
        int high = rightwards ? hint + far : hint - near;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (precedes(values[start + middle], key, afterEquals)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return high;
    }

    private boolean precedes(Value item, Value key, boolean ifEqual) {
        return ifEqual ? order.compare(key, item) >= 0 : order.compare(item, key) < 0;
    }
}
