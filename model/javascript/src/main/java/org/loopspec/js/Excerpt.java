package org.loopspec.js;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/**
 * A digest of chosen parts of a heap, which can be compared between heaps with a common ancestor. The ancestor's
 * objects count by identity, and newer ones by their contents.
 */
public final class Excerpt extends Tracer {
    private final Heap heap;
    private final long firstNew;
    private final Map<Obj, Long> numbers = new HashMap<>();
    private final Deque<Obj> unentered = new ArrayDeque<>();

    public Excerpt(Heap heap, Heap ancestor) {
        this.heap = heap;
        this.firstNew = ancestor.nextSerial;
    }

    /** Takes a part as an {@link AccessLog} names it: a variable or an element alone, or else the whole object. */
    public void take(Obj object, long part) {
        value(object);
        integer(part);
        Cell cell = heap.cellOf(object);
        Value single = null;
        if (part >= 0 && part <= Integer.MAX_VALUE) {
            single = cell instanceof ScopeCell scope ? scope.variables[(int) part] : ((ObjectCell) cell).element(part);
        }
        if (single != null) {
            value(single);
        } else {
            enter(object);
        }
        while (!unentered.isEmpty()) {
            enter(unentered.remove());
        }
    }

    private void enter(Obj object) {
        Summary summary = heap.summaryOf(object);
        integer(summary.high);
        integer(summary.low);
        for (Value reference : summary.references) {
            reference(reference);
        }
    }

    @Override
    void reference(Value value) {
        if (!(value instanceof Obj object)) {
            integer(System.identityHashCode(value));
        } else if (object.serial < firstNew) {
            integer(object.serial);
        } else {
            if (numbers.putIfAbsent(object, firstNew + numbers.size()) == null) {
                unentered.add(object);
            }
            integer(requireNonNull(numbers.get(object)));
        }
    }

    /** Whether what was taken refers to anything that the ancestor lacks. */
    public boolean hasNew() {
        return !numbers.isEmpty();
    }

    public Fingerprint finish() {
        return new Fingerprint(high, low);
    }
}
