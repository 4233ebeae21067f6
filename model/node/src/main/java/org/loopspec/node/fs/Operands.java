package org.loopspec.node.fs;

import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.runtime.errors.NodeErrors;

/** The checked arguments of an operation. Each operation sets those that it has, before it starts. */
final class Operands implements Traceable {
    String path = "";
    String destination = "";
    /** The {@link OpenFile} that was given in place of a path. */
    @Nullable
    Obj file;

    Flags flags = Flags.READ;
    /** Null for bytes. */
    @Nullable
    Encoding encoding;

    byte[] data = new byte[0];
    /** What the program gave to read into or to write. */
    Value buffer = Value.UNDEFINED;

    long offset;
    long length;
    long position = OpenFile.CURRENT;

    @Nullable
    Obj signal;

    final Set<Switch> switches = EnumSet.noneOf(Switch.class);

    /** The Boolean options. */
    enum Switch {
        RECURSIVE,
        /** A missing file is no error. */
        LENIENT,
        WITH_TYPES,
        EXCLUSIVE,
        FLUSH,
        /** The signal was aborted from the start. */
        ABORTED
    }

    Obj file() {
        return Objects.requireNonNull(file);
    }

    boolean has(Switch option) {
        return switches.contains(option);
    }

    boolean isAborted(Vm vm) {
        return signal != null && vm.toBoolean(vm.get(signal, "aborted"));
    }

    Thrown abortion(Vm vm) {
        return vm.thrown(NodeErrors.abortError(vm, vm.get(Objects.requireNonNull(signal), "reason")));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(path);
        tracer.text(destination);
        tracer.value(file);
        tracer.integer(flags.bits());
        tracer.text(encoding == null ? null : encoding.name());
        tracer.bytes(data);
        tracer.value(buffer);
        tracer.integer(offset);
        tracer.integer(length);
        tracer.integer(position);
        tracer.value(signal);
        for (Switch option : Switch.values()) {
            tracer.flag(has(option));
        }
    }
}
