package org.loopspec.loop.time;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A time for every reading of a run, held as the few readings at which a clock moves. */
public final class Times implements Pace {
    /** From this reading on, the loop's clock shows {@code millis}, and the wall clock is 1 ms ahead or not. */
    public record Move(int index, long millis, boolean wallAhead) {}

    private static final Move START = new Move(0, 0, false);

    private final List<Move> moves;
    private final int[] indexes;

    /** Takes moves in order of index. */
    public Times(List<Move> moves) {
        this.moves = List.copyOf(moves);
        this.indexes = new int[moves.size()];
        Arrays.setAll(indexes, i -> this.moves.get(i).index);
    }

    public List<Move> moves() {
        return moves;
    }

    private Move at(int index) {
        int found = Arrays.binarySearch(indexes, index);
        int last = found >= 0 ? found : -found - 2;
        return last < 0 ? START : moves.get(last);
    }

    @Override
    public long reading(int index, long present) {
        return at(index).millis * 1000;
    }

    @Override
    public boolean isWallAhead(int index) {
        return at(index).wallAhead;
    }

    /** A reading that was made on a concrete clock carries its own value. */
    public long of(Reading reading) {
        if (reading.micros() > 0) {
            return reading.millis();
        }
        Move move = at(reading.index());
        return move.millis + (reading.wall() && move.wallAhead ? 1 : 0);
    }

    /** The least solution of these bounds, together with the order of the readings. Fails if there is none. */
    static Times earliest(int lastIndex, io.vavr.collection.List<Bound> ledger) {
        Map<Integer, List<Bound>> pushes = new HashMap<>();
        ledger.forEach(bound -> pushes.computeIfAbsent(bound.left().key(), key -> new ArrayList<>())
                .add(bound));
        long[] times = new long[2 * lastIndex + 2];
        // A least solution follows no bound twice, so a later time comes from a cycle that would raise it for ever.
        long latest = ledger.foldLeft(0L, (sum, bound) -> sum + Math.max(0, -bound.most()));
        BitSet stale = new BitSet();
        stale.set(0, times.length);
        for (int key = 0; key >= 0; key = stale.nextSetBit(0)) {
            stale.clear(key);
            if (times[key] > latest) {
                throw new IllegalStateException("the bounds of a run contradict each other");
            }
            raise(times, stale, key + 2, times[key]);
            raise(times, stale, key ^ 1, times[key] - (key & 1));
            for (Bound bound : pushes.getOrDefault(key, List.of())) {
                raise(times, stale, bound.right().key(), times[key] - bound.most());
            }
        }
        List<Move> moves = new ArrayList<>();
        for (int key = 2; key < times.length; key += 2) {
            if (times[key] != times[key - 2] || times[key + 1] != times[key - 1]) {
                moves.add(new Move(key / 2, times[key], times[key + 1] > times[key]));
            }
        }
        return new Times(moves);
    }

    private static void raise(long[] times, BitSet stale, int key, long least) {
        if (key < times.length && times[key] < least) {
            times[key] = least;
            stale.set(key);
        }
    }
}
