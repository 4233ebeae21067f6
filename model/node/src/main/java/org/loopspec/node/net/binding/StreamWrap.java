package org.loopspec.node.net.binding;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Label;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.node.library.AsyncWrap;
import org.loopspec.node.library.Library;
import org.loopspec.node.socket.Completion;
import org.loopspec.node.socket.SocketHandle;
import org.loopspec.node.system.Errno;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.inspect.Bytes;

/** The binding {@code stream_wrap}: what all streams' handles can do (src/stream_base.cc, src/handle_wrap.cc). */
public final class StreamWrap {
    private static final Intrinsic WRITE = AsyncWrap.requestClass("WriteWrap");
    private static final Intrinsic SHUTDOWN = AsyncWrap.requestClass("ShutdownWrap");

    public static final Intrinsic BINDING = Intrinsic.of("stream_wrap", d -> {
        d.value("WriteWrap", WRITE);
        d.value("ShutdownWrap", SHUTDOWN);
    });

    static final Intrinsic PROTOTYPE = Intrinsic.of("LibuvStreamWrap.prototype", StreamWrap::declare);

    /** Tells a request's {@code oncomplete} of its end. */
    private record Finished(Obj request, Obj handle) implements Completion {
        @Override
        public void complete(Vm vm, @Nullable Errno failure) {
            AsyncWrap.callback(vm, request, vm.get(request, "oncomplete"), Errno.status(failure), handle);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(request);
            tracer.value(handle);
        }
    }

    private record Closed(Obj handle, Value callback) implements Action {
        @Override
        public void run(Vm vm) {
            if (vm.isCallable(callback)) {
                AsyncWrap.callback(vm, handle, callback);
            }
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(handle);
            tracer.value(callback);
        }
    }

    private StreamWrap() {}

    private static void declare(Declaration d) {
        d.inherits(AsyncWrap.PROTOTYPE);
        d.method("close", 0, (vm, args) -> {
            SocketHandle handle = handle(vm, args);
            if (!handle.isClosing()) {
                handle.close(closed(handle, args.get(0)));
            }
            return Value.UNDEFINED;
        });
        d.method("ref", 0, (vm, args) -> reference(handle(vm, args), true));
        d.method("unref", 0, (vm, args) -> reference(handle(vm, args), false));
        d.method("hasRef", 0, (vm, args) -> Bool.of(handle(vm, args).isReferenced()));
        d.method("readStart", 0, (vm, args) -> Errno.status(handle(vm, args).startReading()));
        d.method("readStop", 0, (vm, args) -> {
            handle(vm, args).stopReading();
            return Errno.status(null);
        });
        d.method("useUserBuffer", 0, (vm, args) -> {
            handle(vm, args).setReader(new OnRead((Obj) args.get(0)));
            return Value.UNDEFINED;
        });
        d.method("shutdown", 0, (vm, args) -> {
            SocketHandle handle = handle(vm, args);
            AsyncWrap.init(vm, (Obj) args.get(0));
            return Errno.status(handle.writing().shutDown(new Finished((Obj) args.get(0), handle.object())));
        });
        d.method("writev", 0, StreamWrap::writeAll);
        d.method("writeBuffer", 0, (vm, args) -> {
            if (args.get(1) instanceof Str) {
                throw NodeErrors.typeError(vm, "ERR_INVALID_ARG_TYPE", "Second argument must be a buffer");
            }
            return write(vm, args, bytes(vm, args.get(1), Encoding.UTF8));
        });
        d.method("writeUtf8String", 0, (vm, args) -> write(vm, args, bytes(vm, args.get(1), Encoding.UTF8)));
        d.method("writeUcs2String", 0, (vm, args) -> write(vm, args, bytes(vm, args.get(1), Encoding.UTF16LE)));
        d.method("writeLatin1String", 0, (vm, args) -> write(vm, args, bytes(vm, args.get(1), Encoding.LATIN1)))
                .alias("writeAsciiString");
        d.getter("bytesRead", (vm, args) -> Num.of(handle(vm, args).bytesRead()));
        d.getter("bytesWritten", (vm, args) -> Num.of(handle(vm, args).writing().bytesWritten()));
        d.getter(
                "writeQueueSize",
                (vm, args) -> Num.of(handle(vm, args).writing().queueSize()));
        d.value("isStreamBase", Value.TRUE);
        d.value("onread", Value.UNDEFINED);
    }

    static SocketHandle handle(Vm vm, Args args) {
        SocketHandle handle = SocketHandle.of(vm, args.thisValue());
        if (handle == null) {
            throw vm.typeError("Illegal invocation");
        }
        return handle;
    }

    static Task closed(SocketHandle handle, Value callback) {
        String what = callback.isUndefined() ? "server's handle" : "socket's close";
        return new Task(new Label(what, "", handle.place()), new Closed(handle.object(), callback));
    }

    /** Leaves a number where lib/internal/stream_base_commons.js looks for it. */
    static void report(Vm vm, String field, Num value) {
        Obj binding = Library.binding(vm, "stream_wrap");
        vm.set(vm.get(binding, "streamBaseState"), vm.toInt32(vm.get(binding, field)), value);
    }

    private static Value reference(SocketHandle handle, boolean referenced) {
        handle.setReferenced(referenced);
        return Value.UNDEFINED;
    }

    private static String bytes(Vm vm, Value chunk, Encoding encoding) {
        return Encoding.LATIN1.decode(chunk instanceof Str text ? encoding.encode(text.text()) : Bytes.of(vm, chunk));
    }

    /** Unless all are buffers, each chunk is followed by its encoding. */
    private static Value writeAll(Vm vm, Args args) {
        Value[] chunks = vm.elementsOf(args.get(1));
        int stride = vm.toBoolean(args.get(2)) ? 1 : 2;
        StringBuilder bytes = new StringBuilder();
        for (int i = 0; i < chunks.length; i += stride) {
            Encoding encoding = stride == 2 && chunks[i + 1] instanceof Str name ? Encoding.find(name.text()) : null;
            bytes.append(bytes(vm, chunks[i], encoding == null ? Encoding.UTF8 : encoding));
        }
        return write(vm, args, bytes.toString());
    }

    /** Node 26 passes no request, and is given one if the write is queued. */
    private static Value write(Vm vm, Args args, String bytes) {
        SocketHandle handle = handle(vm, args);
        Obj request = args.get(0) instanceof Obj given ? given : vm.construct(vm.intrinsic(WRITE));
        Errno failure = handle.writing().write(bytes, new Finished(request, handle.object()));
        boolean isQueued = failure == null && handle.writing().isQueued();
        if (isQueued) {
            AsyncWrap.init(vm, request);
        }
        report(vm, "kBytesWritten", Num.of(bytes.length()));
        report(vm, "kLastWriteWasAsync", Num.of(isQueued ? 1 : 0));
        if (isQueued && args.get(0).isNullish()) {
            vm.define(request, "writeStatus", Value.NULL);
            return request;
        }
        return Errno.status(failure);
    }
}
