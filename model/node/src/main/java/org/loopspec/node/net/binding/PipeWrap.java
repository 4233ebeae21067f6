package org.loopspec.node.net.binding;

import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Vm;
import org.loopspec.node.library.AsyncWrap;
import org.loopspec.node.library.Binding;
import org.loopspec.node.socket.Completion;
import org.loopspec.node.socket.Family;
import org.loopspec.node.socket.UnixNames;
import org.loopspec.node.system.Errno;
import org.loopspec.runtime.engine.Embedding;

/** The binding {@code pipe_wrap}, for Unix sockets (src/pipe_wrap.cc). */
public final class PipeWrap {
    private static final Intrinsic CONNECT = AsyncWrap.requestClass("PipeConnectWrap");

    public static final Intrinsic BINDING = Intrinsic.of("pipe_wrap", d -> {
        d.value("Pipe", PipeWrap.CONSTRUCTOR);
        d.value("PipeConnectWrap", CONNECT);
    });

    private static final int UV_READABLE = 1;
    private static final int UV_WRITABLE = 2;

    private static final Intrinsic CONSTRUCTOR = Intrinsic.of(
            "Pipe",
            d -> d.constructor(
                    "Pipe",
                    0,
                    PipeWrap.PROTOTYPE,
                    (vm, args) -> ConnectionWrap.create(
                            vm, Family.UNIX, Embedding.of(vm).place())));

    static final Intrinsic PROTOTYPE = Intrinsic.of("Pipe.prototype", PipeWrap::declare);

    private PipeWrap() {}

    private static void declare(Declaration d) {
        d.inherits(StreamWrap.PROTOTYPE);
        d.instancesOf(CONSTRUCTOR);
        d.method("bind", 0, (vm, args) -> Errno.status(names(vm, args).bind(vm.toText(args.get(0)))));
        d.method("listen", 0, (vm, args) -> Errno.status(names(vm, args).listen(new ConnectionWrap.OnConnection())));
        d.method("connect", 0, (vm, args) -> {
            Obj request = (Obj) args.get(0);
            AsyncWrap.init(vm, request);
            Completion connected = new ConnectionWrap.Connected(request, (Obj) args.thisValue());
            return Errno.status(names(vm, args).connect(vm.toText(args.get(1)), connected));
        });
        d.method("fchmod", 0, (vm, args) -> {
            int mode = Binding.integer(vm, args, 0);
            return Errno.status(names(vm, args)
                    .permit(((mode & UV_READABLE) == 0 ? 0 : 0444) | ((mode & UV_WRITABLE) == 0 ? 0 : 0222)));
        });
    }

    private static UnixNames names(Vm vm, Args args) {
        return StreamWrap.handle(vm, args).unixNames();
    }
}
