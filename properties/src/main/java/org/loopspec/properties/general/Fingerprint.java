package org.loopspec.properties.general;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Sink;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;
import org.loopspec.properties.general.Move.Position;
import org.loopspec.properties.monitors.Ledger;
import org.loopspec.properties.monitors.Waitlist;

/** 128 bits that stand for a position. A callback counts only by its place in the ledger, and time does not count. */
record Fingerprint(long high, long low) {
    static Fingerprint of(Position position) {
        Digest digest = new Digest(position.ledger());
        digest.flag(position.loop().ending().isDefined());
        position.loop().describe(digest);
        // What the ledger has and the loop has not is a lost callback, which some law may yet miss.
        long waiting = 0;
        for (Ledger.Entry entry : position.ledger().entries()) {
            waiting += Digest.mix(Digest.codeOf(entry.list()) * 2 + (entry.referenced() ? 1 : 0));
        }
        digest.number(waiting);
        return new Fingerprint(digest.high, digest.low);
    }

    private static final class Digest implements Sink {
        private final Ledger ledger;
        private long high = 1;
        private long low = 2;

        Digest(Ledger ledger) {
            this.ledger = ledger;
        }

        /** The finalizer of SplitMix64. */
        static long mix(long value) {
            long x = value + 0x9E3779B97F4A7C15L;
            x = (x ^ (x >>> 30)) * 0xBF58476D1CE4E5B9L;
            x = (x ^ (x >>> 27)) * 0x94D049BB133111EBL;
            return x ^ (x >>> 31);
        }

        @SuppressWarnings("EnumOrdinal") // Fingerprints are compared within one process only.
        static long codeOf(Waitlist list) {
            return list.ordinal();
        }

        @Override
        public void number(long value) {
            high = mix(high ^ value);
            low = mix(low + high + value);
        }

        @Override
        public void callback(Callback callback) {
            number(codeOf(callback) * 4
                    + (callback instanceof Anything ? 2 : 0)
                    + (Anything.isReport(callback) ? 1 : 0));
        }

        private long codeOf(Callback callback) {
            int index = ledger.indexOf(callback);
            return index < 0 ? -1 : codeOf(ledger.entries().get(index).list()) << 16 | ledger.place(index);
        }

        @Override
        public void reading(Reading reading) {}

        @Override
        public void lagReading(Reading reading) {}

        @Override
        public void moment(Moment moment) {}

        @Override
        public void lagMoment(Moment moment) {}

        @Override
        public <T> void inAnyOrder(Iterable<T> items, Function<T, Callback> owner, Consumer<T> describe) {
            List<T> sorted = new ArrayList<>();
            items.forEach(sorted::add);
            sorted.sort(Comparator.comparingLong(item -> codeOf(owner.apply(item))));
            each(sorted, describe);
        }
    }
}
