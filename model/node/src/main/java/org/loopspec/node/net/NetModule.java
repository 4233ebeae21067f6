package org.loopspec.node.net;

import java.util.List;
import java.util.function.BiConsumer;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.lib.events.EventEmitter;
import org.loopspec.node.socket.Address;
import org.loopspec.node.socket.SocketHandle;
import org.loopspec.node.system.Errno;
import org.loopspec.node.system.Opaque;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Ticks;
import org.loopspec.runtime.errors.NodeErrors;

/** {@code node:net}, and the class {@code net.Server}. */
public final class NetModule {
    public static final Intrinsic MODULE = Intrinsic.of("net", NetModule::declare);

    private static final Intrinsic SERVER = Intrinsic.of("Server", d -> {
        d.constructor("Server", 2, NetModule.SERVER_PROTOTYPE, NetModule::createServer)
                .callable();
        d.inherits(EventEmitter.CONSTRUCTOR);
    });
    static final Intrinsic SERVER_PROTOTYPE = Intrinsic.of("Server.prototype", NetModule::declareServer);
    private static final Native NOT_RUNNING = Native.of(
            "close",
            0,
            (vm, args) -> vm.call(
                    args.captured(0),
                    Value.UNDEFINED,
                    NodeErrors.create(vm, ErrorType.ERROR, "ERR_SERVER_NOT_RUNNING", "Server is not running.")));

    private NetModule() {}

    private static void declare(Declaration d) {
        d.enumerable();
        d.method("connect", 0, NetModule::connect).alias("createConnection");
        d.method("createServer", 2, NetModule::createServer);
        d.value("Server", SERVER);
        d.value("Socket", SocketClass.CONSTRUCTOR);
        d.value("Stream", SocketClass.CONSTRUCTOR);
        d.unmodelled("isIP", "isIPv4", "isIPv6");
        if (d.engine().since(20)) {
            d.unmodelled(
                    "BlockList",
                    "SocketAddress",
                    "getDefaultAutoSelectFamily",
                    "setDefaultAutoSelectFamily",
                    "getDefaultAutoSelectFamilyAttemptTimeout",
                    "setDefaultAutoSelectFamilyAttemptTimeout");
        }
        if (d.engine().since(26)) {
            d.unmodelled("BoundSocket");
        }
    }

    private static void declareServer(Declaration d) {
        d.unmodelled(
                "allowHalfOpen", "pauseOnConnect", "noDelay", "keepAlive", "keepAliveInitialDelay", "highWaterMark");
        d.inherits(EventEmitter.PROTOTYPE);
        d.instancesOf(SERVER);
        chain(d, "listen", NetModule::listen);
        chain(d, "close", NetModule::close);
        chain(d, "ref", (server, args) -> server.setReferenced(true));
        chain(d, "unref", (server, args) -> server.setReferenced(false));
        chain(
                d,
                "getConnections",
                (server, args) ->
                        Ticks.queue(server.vm(), args.get(0), Value.NULL, Num.of(server.state().connections)));
        d.getter("listening", (vm, args) -> Bool.of(server(vm, args).isListening()));
        d.method(
                "address",
                0,
                (vm, args) -> server(vm, args)
                        .handle()
                        .flatMap(SocketHandle::localAddress)
                        .<Value>map(address -> address.describeIn(vm, vm.newObject()))
                        .orElse(Value.NULL));
        d.unmodelledSetters("maxConnections", "_handle", "_connections");
        Opaque.refusePrinting(d, "Server");
    }

    private static Server server(Vm vm, Args args) {
        vm.require(args.thisValue(), Server.State.class, "of Server");
        return new Server(vm, (Obj) args.thisValue());
    }

    private static void chain(Declaration d, String name, BiConsumer<Server, Args> body) {
        d.method(name, 0, (vm, args) -> {
            body.accept(server(vm, args), args);
            return args.thisValue();
        });
    }

    /** Gives a new object the prototype of the subclass that is being constructed. */
    static Obj adopted(Vm vm, Args args, Obj object, Intrinsic prototype) {
        vm.trySetPrototype(object, vm.prototypeFor(args.newTarget(), prototype));
        return object;
    }

    /** Node's normalizeArgs: an object of options, or a port and perhaps a host. */
    static Obj options(Vm vm, Args args) {
        if (args.get(0) instanceof Obj options && !vm.isCallable(options)) {
            return options;
        }
        Obj options = vm.newObject();
        vm.define(options, "port", vm.isCallable(args.get(0)) ? Value.UNDEFINED : args.get(0));
        vm.define(options, "host", args.get(1) instanceof Str ? args.get(1) : Value.UNDEFINED);
        return options;
    }

    static int port(Vm vm, Value value) {
        boolean isNumeric = value instanceof Num
                || (value instanceof Str text && !text.text().isBlank());
        double port = isNumeric ? vm.toNumber(value) : Double.NaN;
        if (!(port >= 0 && port <= 0xFFFF && port % 1 == 0)) {
            throw vm.notModelled("a socket's address other than a port");
        }
        return (int) port;
    }

    /** An error about an address. Node 10 gives the code in place of the number. */
    static Obj error(Vm vm, Address address, Errno errno, String syscall, String problem) {
        String port = address.port() > 0 ? ":" + address.port() : "";
        Obj error = errno.error(vm, syscall, syscall + " " + problem + " " + address.host() + port);
        if (!vm.engine().since(20)) {
            vm.set(error, "errno", Str.of(errno.name()));
        }
        vm.define(error, "address", Str.of(address.host()));
        if (address.port() > 0) {
            vm.define(error, "port", Num.of(address.port()));
        }
        return error;
    }

    /** The last argument if it is a function, else undefined. */
    static Value callback(Vm vm, Args args) {
        Value last = args.get(Math.max(0, args.count() - 1));
        return vm.isCallable(last) ? last : Value.UNDEFINED;
    }

    private static Value connect(Vm vm, Args args) {
        Obj options = options(vm, args);
        Socket socket = Socket.create(vm, options, Embedding.of(vm).place());
        if (vm.toBoolean(vm.get(options, "timeout"))) {
            SocketClass.setTimeout(socket, vm.get(options, "timeout"), Value.UNDEFINED);
        }
        Limits.requireUnpatched(vm, socket.object());
        SocketClass.connect(socket, options, callback(vm, args));
        return socket.object();
    }

    private static Value createServer(Vm vm, Args args) {
        Obj options = vm.newObject();
        Limits.requirePlainOptions(vm, vm.isCallable(args.get(0)) ? Value.UNDEFINED : args.get(0));
        if (!vm.isCallable(args.get(0))) {
            vm.copyProperties(options, args.get(0), List.of());
        }
        Obj server = EventEmitter.create(
                vm, SERVER_PROTOTYPE, new Server.State(Embedding.of(vm).place(), options));
        if (vm.isCallable(callback(vm, args))) {
            vm.invoke(server, "on", Str.of("connection"), callback(vm, args));
        }
        return adopted(vm, args, server, SERVER_PROTOTYPE);
    }

    private static void listen(Server server, Args args) {
        Vm vm = server.vm();
        if (server.isListening()) {
            throw NodeErrors.error(
                    vm,
                    ErrorType.ERROR,
                    "ERR_SERVER_ALREADY_LISTEN",
                    "Listen method has been called more than once without closing.");
        }
        Obj options = options(vm, args);
        for (String option : List.of("path", "fd", "handle", "_handle", "signal", "ipv6Only", "reusePort")) {
            if (vm.toBoolean(vm.get(options, option))) {
                throw vm.notModelled("the option " + option + " of listen");
            }
        }
        if (vm.isCallable(callback(vm, args))) {
            vm.invoke(server.object(), "once", Str.of("listening"), callback(vm, args));
        }
        Value port = vm.get(options, "port");
        if (port.isNullish() && options.equals(args.get(0)) && !vm.has(options, "port")) {
            throw vm.notModelled("listening with options that have no port");
        }
        server.listen(vm.get(options, "host"), port.isNullish() ? 0 : port(vm, port));
    }

    private static void close(Server server, Args args) {
        Vm vm = server.vm();
        if (vm.isCallable(args.get(0))) {
            Value listener = server.isListening() ? args.get(0) : vm.closure(NOT_RUNNING, args.get(0));
            vm.invoke(server.object(), "once", Str.of("close"), listener);
        }
        server.close();
    }
}
