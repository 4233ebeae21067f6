package org.loopspec.node.net.binding;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ArrayBuffers;
import org.loopspec.js.builtins.binary.BufferView;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.node.library.AsyncWrap;
import org.loopspec.node.socket.Reader;
import org.loopspec.node.socket.SocketHandle;
import org.loopspec.node.system.Errno;
import org.loopspec.runtime.inspect.Bytes;

/**
 * Hands what is read to the handle's {@code onread}.
 *
 * @param buffer the program's own buffer to read into, if it has given one
 */
record OnRead(@Nullable Obj buffer) implements Reader {
    @Override
    public int bufferSize(Vm vm) {
        int size = buffer == null
                ? BUFFER_SIZE
                : vm.require(buffer, BufferView.class).byteLength();
        if (size == 0) {
            throw vm.notModelled("reading from a socket into an empty buffer");
        }
        return size;
    }

    @Override
    public @Nullable Remainder read(SocketHandle handle, String bytes) {
        Vm vm = handle.vm();
        Num count = Num.of(bytes.length());
        if (buffer == null) {
            call(handle, count, ArrayBuffers.create(vm, Encoding.LATIN1.encode(bytes)));
            return null;
        }
        Bytes.write(vm, buffer, 0, Encoding.LATIN1.encode(bytes));
        if (call(handle, count, Value.UNDEFINED) instanceof Obj next) {
            handle.setReader(new OnRead(next));
        }
        return null;
    }

    @Override
    public void ended(SocketHandle handle, Errno cause) {
        call(handle, Errno.status(cause), Value.UNDEFINED);
    }

    private static Value call(SocketHandle handle, Num countOrError, Value bytes) {
        Vm vm = handle.vm();
        StreamWrap.report(vm, "kReadBytesOrError", countOrError);
        return AsyncWrap.callback(vm, handle.object(), vm.get(handle.object(), "onread"), bytes);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(buffer);
    }
}
