package org.loopspec.js;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.function.BiConsumer;

/**
 * Digests what it is fed and all that is reachable from it. Objects and symbols are numbered by first visit, so
 * garbage and the order of allocation make no difference.
 */
public final class Fingerprinter extends Tracer {
    private final Heap heap;
    private final BiConsumer<Symbolic, Tracer> symbolics;

    /** The values met so far, in order; those from {@code entered} on are still to be entered. */
    private Value[] met = new Value[64];

    /** Open addressing: a value's number plus one, or zero for a free bucket. */
    private int[] buckets = new int[128];

    private int count;
    private int entered;

    /** The callback is given each reachable symbolic value, and traces it. */
    public Fingerprinter(Heap heap, BiConsumer<Symbolic, Tracer> symbolics) {
        this.heap = heap;
        this.symbolics = symbolics;
        value(heap.asyncContext);
        integer(heap.modifiedIntrinsics.size());
        for (Obj intrinsic : heap.modifiedIntrinsics) {
            value(intrinsic);
            reference(intrinsic);
        }
        if (!heap.base.isEmpty()) {
            feed(heap.base);
        }
    }

    private void feed(BaseHeap base) {
        base.frontier().forEach(this::visit);
        for (Obj object : base.written().values()) {
            BaseHeap.Member member = requireNonNull(base.member(object));
            if (!member.original().isSameAs(heap.summaryOf(object))) {
                integer(member.number());
                visit(object);
            }
        }
        integer(-1);
    }

    @Override
    void reference(Value value) {
        if (value instanceof Symbolic symbolic) {
            integer(-1);
            symbolics.accept(symbolic, this);
            return;
        }
        BaseHeap.Member member = heap.base.member(value);
        if (member != null) {
            integer(-2L - member.number());
        } else {
            visit(value);
        }
    }

    private void visit(Value value) {
        int bucket = bucketOf(value);
        if (buckets[bucket] != 0) {
            integer(buckets[bucket]);
            return;
        }
        integer(0);
        met[count++] = value;
        buckets[bucket] = count;
        if (count == met.length) {
            grow();
        }
    }

    @SuppressWarnings("ReferenceEquality") // Objects and symbols are identities.
    private int bucketOf(Value value) {
        int mask = buckets.length - 1;
        int bucket = ((value.hashCode() * 0x9E3779B9) >>> 5) & mask;
        while (buckets[bucket] != 0 && met[buckets[bucket] - 1] != value) {
            bucket = (bucket + 1) & mask;
        }
        return bucket;
    }

    private void grow() {
        met = Arrays.copyOf(met, count * 4);
        buckets = new int[count * 8];
        for (int i = 0; i < count; i++) {
            buckets[bucketOf(met[i])] = i + 1;
        }
    }

    /** Enters everything reachable from what was fed so far. More may be fed afterwards. */
    public void drain() {
        while (entered < count) {
            if (met[entered++] instanceof Obj object) {
                Summary summary = heap.summaryOf(object);
                integer(summary.high);
                integer(summary.low);
                for (Value reference : summary.references) {
                    reference(reference);
                }
            }
        }
    }

    public Fingerprint finish() {
        drain();
        return new Fingerprint(high, low);
    }

    /** The number that an object has got, counting from 0, or -1. */
    public int numberOf(Value value) {
        return buckets[bucketOf(value)] - 1;
    }

    public Value valueAt(int number) {
        return met[number];
    }

    /** Whether an object counts by its identity, which is the same in every heap that can be compared with this. */
    public boolean isFixed(Obj object) {
        return object.origin != null || heap.base.member(object) != null;
    }

    /** How many objects and symbols have been reached. */
    public int reached() {
        return count;
    }

    /** The same heap without the overrides of objects that are unreachable from what was fed. */
    public Heap sweep() {
        drain();
        return heap.retaining(object -> buckets[bucketOf(object)] != 0);
    }

    /** The same, with its {@link BaseHeap} set aside. Only its descendants' fingerprints can be compared with each other. */
    public Heap setBulkAside() {
        return sweep().settingAside(Arrays.asList(met).subList(0, count));
    }
}
