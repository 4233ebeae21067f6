package org.loopspec.node.fs;

import java.util.Arrays;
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
import org.loopspec.js.builtins.binary.BufferView;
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

    /** The bytes of a string that is to be written. */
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

    /** Some of what is to be written, as it is now. */
    byte[] bytes(Vm vm, long start, long count) {
        BufferView view = vm.slots(buffer, BufferView.class);
        return view == null
                ? Arrays.copyOfRange(data, (int) start, (int) (start + count))
                : view.bytes(vm, (int) (offset + start), (int) count);
    }

    /** The part of the program's memory that the operation reads or fills, if any. */
    @Nullable
    Loan loan(Vm vm, boolean fills) {
        BufferView view = vm.slots(buffer, BufferView.class);
        return view == null ? null : new Loan(view.buffer(), view.byteOffset() + (int) offset, (int) length, fills);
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
