package org.loopspec.js.builtins.binary;

import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;

/** The slots of a DataView. */
public record DataViewSlots(Obj buffer, int byteOffset, int byteLength) implements BufferView {
    @Override
    public void trace(Tracer tracer) {
        tracer.value(buffer);
        tracer.integer(byteOffset);
        tracer.integer(byteLength);
    }
}
