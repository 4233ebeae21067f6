package org.loopspec.js;

/** A cheap digest of the first few objects that some data reaches, for putting data in a canonical order. */
public final class Glance extends Tracer {
    private static final int REACH = 16;

    private final Obj[] met = new Obj[REACH];
    private int count;

    private Glance() {}

    public static long at(Traceable data, Heap heap) {
        Glance glance = new Glance();
        glance.item(data);
        for (int i = 0; i < glance.count; i++) {
            Summary summary = heap.summaryOf(glance.met[i]);
            glance.integer(summary.high);
            for (int r = 0; r < summary.references.length && glance.count < REACH; r++) {
                glance.reference(summary.references[r]);
            }
        }
        return glance.high;
    }

    @Override
    void reference(Value value) {
        if (count < REACH && value instanceof Obj object) {
            met[count++] = object;
        }
    }
}
