package org.loopspec.runtime.web.clone;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.inspect.ObjectKind;

/**
 * A serialized value: a copy that no program can reach, so nothing changes it.
 *
 * @param transferred the objects that came by transfer, which are handed over as they are
 */
public record Cloned(Value snapshot, List<Obj> transferred) implements Traceable {
    /** A value for one receiver, and the transferred objects other than buffers. */
    public record Result(Value value, List<Obj> ports) {}

    public Result deserialize(Vm vm) {
        List<Obj> ports = new ArrayList<>(transferred);
        ports.removeIf(object -> ObjectKind.ARRAY_BUFFER.includes(vm, object));
        return new Result(new Copier(vm, transferred, transferred).copy(snapshot), ports);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(snapshot);
        tracer.values(transferred);
    }
}
