package org.loopspec.node.net;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Member;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.node.lib.events.EventEmitter;
import org.loopspec.node.net.Later.Step;
import org.loopspec.node.net.SocketState.Flag;
import org.loopspec.node.socket.Address;
import org.loopspec.node.system.Opaque;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.inspect.Bytes;

/** {@code net.Socket}. */
final class SocketClass {
    static final Intrinsic CONSTRUCTOR = Intrinsic.of("Socket", d -> {
        d.constructor(
                        "Socket",
                        1,
                        SocketClass.PROTOTYPE,
                        (vm, args) -> NetModule.adopted(
                                vm,
                                args,
                                Socket.create(vm, args.get(0), Embedding.of(vm).place())
                                        .object(),
                                SocketClass.PROTOTYPE))
                .callable();
        d.inherits(EventEmitter.CONSTRUCTOR);
    });
    static final Intrinsic PROTOTYPE = Intrinsic.of("Socket.prototype", SocketClass::declare);

    private static final Native FORWARD = Native.of("", 1, (vm, args) -> {
        vm.invoke(args.captured(0), (Str) args.captured(1), args.from(0));
        return Value.UNDEFINED;
    });

    private SocketClass() {}

    private static void declare(Declaration d) {
        d.inherits(EventEmitter.PROTOTYPE);
        d.instancesOf(CONSTRUCTOR);
        chain(
                d,
                "connect",
                (socket, args) ->
                        connect(socket, NetModule.options(socket.vm(), args), NetModule.callback(socket.vm(), args)));
        chain(d, "on", SocketClass::on).alias("addListener");
        chain(d, "pause", (socket, args) -> socket.reader().pause());
        chain(d, "resume", (socket, args) -> socket.reader().resume());
        chain(d, "setEncoding", (socket, args) -> socket.reader().setEncoding(args.get(0)));
        chain(d, "setTimeout", (socket, args) -> setTimeout(socket, args.get(0), args.get(1)));
        chain(
                d,
                "setNoDelay",
                (socket, args) -> socket.handle()
                        .setNoDelay(args.get(0).isUndefined() || socket.vm().toBoolean(args.get(0))));
        chain(d, "setKeepAlive", (socket, args) -> {});
        chain(d, "ref", (socket, args) -> socket.handle().setReferenced(true));
        chain(d, "unref", (socket, args) -> socket.handle().setReferenced(false));
        for (String name : List.of("removeListener", "off", "removeAllListeners", "prependListener")) {
            chain(d, name, (socket, args) -> changeListeners(socket, name, args));
        }
        for (String name : List.of("eventNames", "listenerCount", "listeners", "rawListeners")) {
            d.method(name, 1, (vm, args) -> listListeners(of(vm, args), name, args));
        }
        chain(d, "destroy", (socket, args) -> {
            if (args.count() > 1) {
                throw socket.vm().notModelled("the callback of a socket's destroy");
            }
            socket.destroy(args.get(0));
        });
        chain(d, "end", SocketClass::end);
        d.method("destroySoon", 0, SocketClass::destroySoon);
        d.method(
                "write",
                3,
                (vm, args) -> Bool.of(of(vm, args).writer().write(chunk(vm, args), NetModule.callback(vm, args))));
        d.method(
                "read",
                1,
                (vm, args) -> of(vm, args)
                        .reader()
                        .read(args.get(0).isUndefined() ? SocketReader.ANY : vm.toLength(args.get(0))));
        d.method("isPaused", 0, (vm, args) -> Bool.of(of(vm, args).is(Flag.PAUSED)));
        d.method("pipe", 2, SocketClass::pipe);
        d.method("address", 0, (vm, args) -> {
            Obj description = vm.newObject();
            of(vm, args).localAddress().ifPresent(address -> address.describeIn(vm, description));
            return description;
        });
        d.method(Symbol.ASYNC_ITERATOR, 0, (vm, args) -> {
            throw vm.notModelled("iterating over a socket");
        });
        declareGetters(d);
        Opaque.refusePrinting(d, "Socket");
        d.unmodelled(
                ("cork uncork setDefaultEncoding push unshift unpipe wrap iterator resetAndDestroy bufferSize closed"
                                + " writableHighWaterMark writableObjectMode writableBuffer writableLength writableCorked"
                                + " writableNeedDrain readableDidRead readableAborted readableHighWaterMark readableBuffer"
                                + " readableObjectMode readableEncoding setTypeOfService getTypeOfService drop filter flatMap map"
                                + " take compose every forEach reduce toArray some find _handle _readableState _writableState"
                                + " _connecting _hadError _host _parent _server _sockname _peername _pendingData _read _write _writev"
                                + " _final _destroy _onTimeout _unrefTimer writableAborted autoSelectFamilyAttemptedAddresses")
                        .split(" "));
    }

    private static void declareGetters(Declaration d) {
        getter(d, "connecting", socket -> Bool.of(socket.is(Flag.CONNECTING)));
        getter(d, "pending", socket -> Bool.of(!socket.is(Flag.HAS_HANDLE) || socket.is(Flag.CONNECTING)));
        getter(d, "destroyed", socket -> Bool.of(socket.is(Flag.DESTROYED)));
        getter(d, "readable", socket -> Bool.of(isReadable(socket)));
        getter(d, "writable", socket -> Bool.of(socket.writer().isWritable()));
        getter(d, "readyState", socket -> Str.of(readyState(socket)));
        getter(d, "readableLength", socket -> Num.of(socket.reader().length()));
        getter(
                d,
                "readableFlowing",
                socket -> socket.is(Flag.FLOWING) ? Value.TRUE : socket.is(Flag.PAUSED) ? Value.FALSE : Value.NULL);
        getter(d, "readableEnded", socket -> Bool.of(socket.is(Flag.END_EMITTED)))
                .since(12);
        getter(d, "writableEnded", socket -> Bool.of(socket.is(Flag.ENDING))).since(12);
        getter(d, "writableFinished", socket -> Bool.of(socket.is(Flag.FINISHED)))
                .since(12);
        getter(d, "errored", socket -> socket.state().errored).since(18);
        getter(d, "server", socket -> socket.state().server);
        getter(d, "bytesRead", socket -> Num.of(socket.state().bytesRead));
        getter(d, "bytesWritten", socket -> Num.of(socket.state().bytesWritten));
        address(d, "local", Socket::localAddress);
        address(d, "remote", Socket::remoteAddress);
    }

    private static Socket of(Vm vm, Args args) {
        vm.require(args.thisValue(), SocketState.class, "of Socket");
        vm.noteHostEffect();
        return new Socket(vm, (Obj) args.thisValue());
    }

    private static Member chain(Declaration d, String name, BiConsumer<Socket, Args> body) {
        return d.method(name, 0, (vm, args) -> {
            body.accept(of(vm, args), args);
            return args.thisValue();
        });
    }

    private static Member getter(Declaration d, String name, Function<Socket, Value> value) {
        return d.getter(name, (vm, args) -> value.apply(of(vm, args)));
    }

    private static void address(Declaration d, String side, Function<Socket, Optional<Address>> end) {
        getter(
                d,
                side + "Address",
                socket -> end.apply(socket).<Value>map(at -> Str.of(at.host())).orElse(Value.UNDEFINED));
        getter(
                d,
                side + "Port",
                socket -> end.apply(socket).<Value>map(at -> Num.of(at.port())).orElse(Value.UNDEFINED));
        getter(
                        d,
                        side + "Family",
                        socket -> end.apply(socket).<Value>map(Address::family).orElse(Value.UNDEFINED))
                .since(side.equals("local") ? 18 : 0);
    }

    private static boolean isReadable(Socket socket) {
        return !socket.is(Flag.DESTROYED) && !socket.is(Flag.END_EMITTED);
    }

    private static String readyState(Socket socket) {
        if (socket.is(Flag.CONNECTING)) {
            return "opening";
        }
        if (isReadable(socket)) {
            return socket.writer().isWritable() ? "open" : "readOnly";
        }
        return socket.writer().isWritable() ? "writeOnly" : "closed";
    }

    static void connect(Socket socket, Obj options, Value callback) {
        Vm vm = socket.vm();
        if (vm.isCallable(callback)) {
            socket.once("connect", callback);
        }
        Limits.requirePlainOptions(vm, options);
        Value host = vm.get(options, "host");
        socket.connect(
                vm.toBoolean(host) ? vm.toText(host) : Address.LOCALHOST, NetModule.port(vm, vm.get(options, "port")));
    }

    private static void on(Socket socket, Args args) {
        Vm vm = socket.vm();
        vm.call(vm.get(vm.intrinsic(EventEmitter.PROTOTYPE), "on"), socket.object(), args.from(0));
        if (args.get(0) instanceof Str event) {
            if (event.text().equals("newListener")
                    || event.text().equals("removeListener")
                    || event.text().equals("prefinish")) {
                throw vm.notModelled("a socket's " + event.text() + " event");
            }
            socket.reader().listenerAdded(event.text());
        }
    }

    /** A stream changes its mode when it loses its listeners for {@code readable}, and overlooks prepended ones. */
    private static void changeListeners(Socket socket, String method, Args args) {
        Vm vm = socket.vm();
        boolean adds = method.equals("prependListener");
        if (adds
                && args.get(0) instanceof Str event
                && Set.of("data", "readable").contains(event.text())) {
            throw vm.notModelled("prepending a listener for a socket's " + event.text());
        }
        if (!adds && (args.count() == 0 || args.get(0).equals(Str.of("readable")))) {
            Limits.requireUnheard(vm, socket.object(), "readable");
        }
        vm.call(vm.get(vm.intrinsic(EventEmitter.PROTOTYPE), method), socket.object(), args.from(0));
    }

    /** Node's own socket listens for some of its events, and this one does not. */
    private static Value listListeners(Socket socket, String method, Args args) {
        Vm vm = socket.vm();
        if (!(args.get(0) instanceof Str event)
                || Set.of("end", "finish", "connect", "close").contains(event.text())) {
            throw vm.notModelled("the listeners that a socket adds to itself");
        }
        return vm.call(vm.get(vm.intrinsic(EventEmitter.PROTOTYPE), method), socket.object(), args.from(0));
    }

    static void setTimeout(Socket socket, Value delay, Value callback) {
        if (socket.is(Flag.DESTROYED)) {
            return;
        }
        Vm vm = socket.vm();
        double millis = Validate.number(vm, delay, "msecs");
        if (!(millis >= 0) || Double.isInfinite(millis)) {
            throw NodeErrors.outOfRange(vm, "msecs", "a non-negative finite number", delay);
        }
        vm.define(socket.object(), "timeout", delay);
        socket.setTimeout(millis == 0 ? 0 : Math.max(1, (int) millis));
        if (!callback.isUndefined()) {
            vm.invoke(socket.object(), millis == 0 ? "removeListener" : "once", Str.of("timeout"), callback);
        }
    }

    private static Value chunk(Vm vm, Args args) {
        Value second = args.get(1);
        boolean isEncoding =
                second instanceof Str name && (args.get(0) instanceof Str || Encoding.find(name.text()) != null);
        Plain.require(
                vm,
                !args.get(0).equals(Value.NULL)
                        && (second.isNullish() || isEncoding || (vm.isCallable(second) && args.count() == 2)),
                "socket.write");
        if (args.get(0) instanceof Str text) {
            if (args.get(1).equals(Str.of("buffer"))) {
                throw vm.notModelled("writing a string in the encoding 'buffer'");
            }
            Encoding encoding = Encoding.named(vm, args.get(1) instanceof Str ? args.get(1) : Value.UNDEFINED);
            return Buffers.create(vm, encoding.encode(text.text()));
        }
        if (!Bytes.isView(vm, args.get(0))) {
            throw NodeErrors.invalidArgType(
                    vm, "chunk", "of type string or an instance of Buffer, TypedArray, or DataView", args.get(0));
        }
        return args.get(0);
    }

    private static void end(Socket socket, Args args) {
        Vm vm = socket.vm();
        Plain.require(vm, !vm.isCallable(args.get(0)) || args.count() == 1, "socket.end");
        if (!args.get(0).isNullish() && !vm.isCallable(args.get(0))) {
            socket.writer().end(chunk(vm, args), NetModule.callback(vm, args));
        } else {
            socket.writer().end(NetModule.callback(vm, args));
        }
    }

    private static Value destroySoon(Vm vm, Args args) {
        Socket socket = of(vm, args);
        if (socket.writer().isWritable()) {
            socket.writer().end(Value.UNDEFINED);
        }
        if (socket.is(Flag.FINISHED)) {
            socket.destroy(Value.UNDEFINED);
        } else {
            socket.once("finish", Step.DESTROY.listener(vm, socket.object(), Value.UNDEFINED));
        }
        return Value.UNDEFINED;
    }

    /** A socket that is piped to itself, as in an echo server, never needs to be unpiped. */
    private static Value pipe(Vm vm, Args args) {
        Socket socket = of(vm, args);
        if (!args.get(0).equals(socket.object()) || args.count() > 1) {
            throw vm.notModelled("piping a socket to anything but itself");
        }
        socket.once("end", vm.closure(FORWARD, socket.object(), Str.of("end")));
        vm.invoke(socket.object(), "on", Str.of("data"), vm.closure(FORWARD, socket.object(), Str.of("write")));
        socket.reader().resume();
        return socket.object();
    }
}
