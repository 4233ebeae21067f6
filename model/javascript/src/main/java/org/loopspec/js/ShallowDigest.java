package org.loopspec.js;

/** A cheap digest of the first few objects that some data reaches, for putting data in a canonical order. */
public final class ShallowDigest extends Tracer {
    /** So many objects tell most data apart. */
    public static final int USUAL_REACH = 16;

    private final Obj[] met;
    private int count;

    private ShallowDigest(int reach) {
        met = new Obj[reach];
    }

    public static long of(Traceable data, Heap heap, int reach) {
        ShallowDigest digest = new ShallowDigest(reach);
        digest.item(data);
        for (int i = 0; i < digest.count; i++) {
            Summary summary = heap.summaryOf(digest.met[i]);
            digest.integer(summary.high);
            for (int r = 0; r < summary.references.length && digest.count < reach; r++) {
                digest.reference(summary.references[r]);
            }
        }
        return digest.high;
    }

    @Override
    void reference(Value value) {
        if (count < met.length && value instanceof Obj object) {
            met[count++] = object;
        }
    }
}
