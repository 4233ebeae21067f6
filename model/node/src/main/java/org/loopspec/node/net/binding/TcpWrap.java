package org.loopspec.node.net.binding;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.library.AsyncWrap;
import org.loopspec.node.library.Binding;
import org.loopspec.node.socket.Address;
import org.loopspec.node.socket.Family;
import org.loopspec.node.socket.SocketHandle;
import org.loopspec.node.system.Errno;
import org.loopspec.runtime.engine.Embedding;

/** The binding {@code tcp_wrap} (src/tcp_wrap.cc). */
public final class TcpWrap {
    private static final Intrinsic CONNECT = AsyncWrap.requestClass("TCPConnectWrap");

    public static final Intrinsic BINDING = Intrinsic.of("tcp_wrap", d -> {
        d.value("TCP", TcpWrap.CONSTRUCTOR);
        d.value("TCPConnectWrap", CONNECT);
    });

    private static final int IPV6_ONLY = 1;
    private static final Symbol TYPE_OF_SERVICE = Symbol.hidden("type of service");

    /** The bits of the type of service that Linux keeps to itself. */
    private static final int ECN_BITS = 3;

    private static final Intrinsic CONSTRUCTOR = Intrinsic.of(
            "TCP",
            d -> d.constructor(
                    "TCP",
                    0,
                    TcpWrap.PROTOTYPE,
                    (vm, args) -> ConnectionWrap.create(
                            vm, Family.TCP, Embedding.of(vm).place())));
    static final Intrinsic PROTOTYPE = Intrinsic.of("TCP.prototype", TcpWrap::declare);

    private TcpWrap() {}

    private static void declare(Declaration d) {
        d.inherits(StreamWrap.PROTOTYPE);
        d.instancesOf(CONSTRUCTOR);
        d.method("bind", 0, (vm, args) -> bind(vm, args, false));
        d.method("bind6", 0, (vm, args) -> bind(vm, args, true));
        d.method(
                "listen",
                0,
                (vm, args) -> Errno.status(
                        StreamWrap.handle(vm, args).connecting().listen(new ConnectionWrap.OnConnection())));
        d.method("connect", 0, (vm, args) -> connect(vm, args, false));
        d.method("connect6", 0, (vm, args) -> connect(vm, args, true));
        d.method(
                "getsockname",
                0,
                (vm, args) -> describe(vm, args, StreamWrap.handle(vm, args).localAddress()));
        d.method(
                "getpeername",
                0,
                (vm, args) -> describe(vm, args, StreamWrap.handle(vm, args).remoteAddress()));
        d.method("setNoDelay", 0, (vm, args) -> {
            StreamWrap.handle(vm, args).setNoDelay(vm.toBoolean(args.get(0)));
            return Errno.status(null);
        });
        // A peer on loopback answers every probe.
        d.method("setKeepAlive", 0, (vm, args) -> Errno.status(null));
        d.method("setTypeOfService", 0, (vm, args) -> {
            vm.define(
                    StreamWrap.handle(vm, args).object(), TYPE_OF_SERVICE, Num.of(vm.toInt32(args.get(0)) & ~ECN_BITS));
            return Errno.status(null);
        });
        d.method("getTypeOfService", 0, (vm, args) -> Num.of(vm.toInt32(vm.get(args.thisValue(), TYPE_OF_SERVICE))));
        d.method("reset", 0, (vm, args) -> {
            SocketHandle handle = StreamWrap.handle(vm, args);
            return Errno.status(handle.isClosing() ? null : handle.reset(StreamWrap.closed(handle, args.get(0))));
        });
    }

    /** The address that two arguments give, or null if it is of the other family. */
    private static @Nullable Address address(Vm vm, Args args, int position, boolean isSix) {
        Address address =
                new Address(Address.lookUp(vm, vm.toText(args.get(position))), Binding.integer(vm, args, position + 1));
        return address.isSix() == isSix ? address : null;
    }

    private static Value bind(Vm vm, Args args, boolean isSix) {
        int flags = vm.toInt32(args.get(2));
        if ((flags & ~IPV6_ONLY) != 0) {
            throw vm.notModelled("the option reusePort of listen");
        }
        Address address = address(vm, args, 0, isSix);
        return Errno.status(
                address == null
                        ? Errno.EINVAL
                        : StreamWrap.handle(vm, args).connecting().bind(address, isSix && flags == IPV6_ONLY));
    }

    private static Value connect(Vm vm, Args args, boolean isSix) {
        SocketHandle handle = StreamWrap.handle(vm, args);
        Address target = address(vm, args, 1, isSix);
        if (target == null) {
            return Errno.status(Errno.EINVAL);
        }
        Obj request = (Obj) args.get(0);
        AsyncWrap.init(vm, request);
        return Errno.status(
                handle.connecting().connect(target, new ConnectionWrap.Connected(request, handle.object())));
    }

    private static Value describe(Vm vm, Args args, Optional<Address> address) {
        SocketHandle handle = StreamWrap.handle(vm, args);
        Errno failure = handle.connecting().delayedError();
        if (failure == null && address.isPresent()) {
            address.get().describeIn(vm, (Obj) args.get(0));
            return Errno.status(null);
        }
        return Errno.status(failure != null ? failure : handle.isClosing() ? Errno.EBADF : Errno.ENOTCONN);
    }
}
