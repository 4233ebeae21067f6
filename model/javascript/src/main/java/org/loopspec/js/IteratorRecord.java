package org.loopspec.js;

/** An iterator together with its {@code next} method. */
public record IteratorRecord(Obj iterator, Value next) implements Traceable {
    @Override
    public void trace(Tracer tracer) {
        tracer.value(iterator);
        tracer.value(next);
    }
}
