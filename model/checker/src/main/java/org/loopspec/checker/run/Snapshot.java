package org.loopspec.checker.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.loopspec.explorer.Key;
import org.loopspec.js.Fingerprint;
import org.loopspec.js.Fingerprinter;
import org.loopspec.js.Heap;
import org.loopspec.js.ShallowDigest;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Sink;
import org.loopspec.loop.time.Clock;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Outline;
import org.loopspec.loop.time.Reading;
import org.loopspec.loop.time.Readings;
import org.loopspec.loop.time.Zone;
import org.loopspec.runtime.engine.ClockValue;
import org.loopspec.runtime.engine.OpenNumber;
import org.loopspec.runtime.engine.Task;

/**
 * A world without what nothing refers to, and its fingerprint.
 *
 * @param region its zone, if that has any readings to compare
 * @param size how many objects and callbacks it holds, which is what it cost to take
 */
public record Snapshot(
        World world, Key key, int size, @Nullable ZoneRegion region) {
    /** Sweeping costs about as much as this many overrides of garbage do. */
    private static final int SLACK = 32;

    /** A heap is large if it has more objects than this, besides so many for each callback. */
    private static final int LARGE = 1_000;

    private static final int OBJECTS_PER_CALLBACK = 50;

    public static Snapshot of(World world) {
        return of(world, /* isRoot= */ false);
    }

    /** Every later state of a search descends from its root, so the bulk of a large heap can be set aside there. */
    public static Snapshot of(World world, boolean isRoot) {
        Digest digest = new Digest(world);
        Fingerprinter out = digest.out;
        world.loop().describe(digest);
        out.drain();
        digest.describeDeadlines();
        Clock clock = world.loop().clock().keeping(digest.readings);
        ZoneRegion region = null;
        if (clock instanceof Zone zone) {
            Outline outline = zone.layOut(digest.readings, out::integer);
            region = outline.isTrivial() ? null : new ZoneRegion(keyOf(out), outline);
            outline.describe(out::integer);
        } else {
            clock.describe(digest.readings, out::integer);
        }
        Heap heap = isRoot && digest.isLarge() ? out.setBulkAside() : digest.swept();
        return new Snapshot(
                new World(world.loop().withClock(clock), heap), keyOf(out), out.reached() + digest.callbacks, region);
    }

    /** The snapshot of a world with no clock, with the numbers that its fingerprint gave to objects. */
    public record Untimed(World world, Key key, Fingerprinter numbers, List<OpenNumber> openNumbers) {}

    /** Takes that, given a description of the loop. With {@code omitsRanges}, open numbers are listed and not digested. */
    public static Untimed untimed(World world, boolean isRoot, boolean omitsRanges, Consumer<Sink> loop) {
        Digest digest = new Digest(world);
        digest.omitsRanges = omitsRanges;
        loop.accept(digest);
        Key key = keyOf(digest.out);
        return isRoot && digest.isLarge()
                ? untimed(new World(world.loop(), digest.out.setBulkAside()), /* isRoot= */ false, omitsRanges, loop)
                : new Untimed(new World(world.loop(), digest.swept()), key, digest.out, digest.openNumbers);
    }

    private static Key keyOf(Fingerprinter out) {
        Fingerprint fingerprint = out.finish();
        return new Key(fingerprint.high(), fingerprint.low());
    }

    private static final class Digest implements Sink, BiConsumer<Symbolic, Tracer> {
        private final World world;
        private final Readings readings = new Readings();
        private final Fingerprinter out;
        private final List<Moment> deadlines = new ArrayList<>();
        private final List<OpenNumber> openNumbers = new ArrayList<>();
        private boolean omitsRanges;
        private int callbacks;

        Digest(World world) {
            this.world = world;
            this.out = new Fingerprinter(world.heap(), this);
        }

        boolean isLarge() {
            return out.reached() > LARGE + OBJECTS_PER_CALLBACK * callbacks;
        }

        Heap swept() {
            return world.heap().overrideCount() > out.reached() + SLACK ? out.sweep() : world.heap();
        }

        @Override
        public void accept(Symbolic value, Tracer tracer) {
            if (value instanceof ClockValue reading) {
                reading.describe(this);
            } else if (omitsRanges && value instanceof OpenNumber number) {
                number.traceKind(tracer);
                openNumbers.add(number);
            } else {
                tracer.item((Traceable) value);
            }
        }

        @Override
        public void number(long value) {
            out.integer(value);
        }

        @Override
        public void callback(Callback callback) {
            callbacks++;
            if (callback instanceof Task task) {
                task.trace(out);
            } else {
                out.text(callback.label().kind());
            }
        }

        @Override
        public void reading(Reading reading) {
            out.integer(readings.number(reading));
        }

        @Override
        public void lagReading(Reading reading) {
            if (world.loop().clock().mindsLag()) {
                reading(reading);
            }
        }

        @Override
        public void deadline(Moment moment) {
            deadlines.add(moment);
        }

        /** With no bound on lag and no reading to measure from, nothing can tell how long a wait has been. */
        void describeDeadlines() {
            Clock clock = world.loop().clock();
            if (clock.mindsLag() || !readings.all().isEmpty() || (clock instanceof Zone zone && zone.keepsOrigin())) {
                deadlines.forEach(this::moment);
            } else if (!deadlines.isEmpty()) {
                describeOrderOfDeadlines(clock.now());
            }
        }

        /** The order of readings outlives their bounds, and shows in later descriptions. */
        private void describeOrderOfDeadlines(Reading now) {
            int[] indexes = deadlines.stream()
                    .mapToInt(moment -> moment.reading().index())
                    .sorted()
                    .distinct()
                    .toArray();
            flag(indexes[indexes.length - 1] == now.index());
            for (Moment moment : deadlines) {
                number(Arrays.binarySearch(indexes, moment.reading().index()));
                flag(moment.reading().wall());
                number(moment.offset());
            }
        }

        @Override
        public <T> void inAnyOrder(Iterable<T> items, Function<T, Callback> owner, Consumer<T> describe) {
            List<T> all = new ArrayList<>();
            for (T item : items) {
                all.add(item);
            }
            // Any order is sound. The low bits hold the position, so that one sort of numbers is enough.
            long[] ranks = new long[all.size()];
            for (int i = 0; i < ranks.length; i++) {
                long rank = ranks.length > 1 && owner.apply(all.get(i)) instanceof Task task
                        ? ShallowDigest.of(task, world.heap(), ShallowDigest.USUAL_REACH)
                        : 0;
                ranks[i] = rank << 32 | i;
            }
            Arrays.sort(ranks);
            number(ranks.length);
            for (long rank : ranks) {
                describe.accept(all.get((int) rank));
            }
        }
    }
}
