package org.loopspec.js;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A cell as a traversal sees it: a digest of all but its references, and those references in order. */
final class Summary {
    final long high;
    final long low;
    final Value[] references;

    Summary(Traceable contents) {
        Builder builder = new Builder();
        contents.trace(builder);
        high = builder.high;
        low = builder.low;
        references = builder.references.toArray(new Value[0]);
    }

    boolean isSameAs(Summary other) {
        return high == other.high && low == other.low && Arrays.equals(references, other.references);
    }

    /** Sets references aside. */
    static final class Builder extends Tracer {
        private final List<Value> references = new ArrayList<>();

        @Override
        void reference(Value value) {
            references.add(value);
        }
    }
}
