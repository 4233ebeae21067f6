package org.loopspec.node.net;

import java.util.List;
import java.util.Set;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.lib.events.EventEmitter;

/** Where the built-in {@code net} stops being equal to Node's. Each refusal starts the program again on Node's own. */
final class Limits {
    /** With no more than this many bytes waiting, no stream pushes back. */
    private static final int MOST_WAITING = 16_383;

    private static final List<String> OPTIONS = List.of(("fd handle onread signal path lookup family hints localAddress"
                    + " localPort blockList autoSelectFamily autoSelectFamilyAttemptTimeout typeOfService readable"
                    + " writable highWaterMark readableHighWaterMark writableHighWaterMark objectMode readableObjectMode"
                    + " writableObjectMode encoding defaultEncoding captureRejections read write writev final destroy"
                    + " construct")
            .split(" "));

    /** The methods that Node's own code calls on a socket or a server. */
    private static final Set<String> CALLED = Set.of(("connect write end destroy read push resume pause setTimeout"
                    + " _read _write _writev _final _destroy _onTimeout _listen2 _emitCloseIfDrained")
            .split(" "));

    private Limits() {}

    static void requireRoom(Vm vm, long waiting) {
        if (waiting > MOST_WAITING) {
            throw vm.notModelled("a socket with 16 KB or more waiting");
        }
    }

    static void requirePlainOptions(Vm vm, Value options) {
        if (!vm.isPristine(EventEmitter.PROTOTYPE)
                && vm.toBoolean(vm.get(vm.intrinsic(EventEmitter.CONSTRUCTOR), "captureRejections"))) {
            throw vm.notModelled("captureRejections for sockets and servers");
        }
        if (options.isNullish()) {
            return;
        }
        if (!(options instanceof Obj)) {
            throw vm.notModelled("options of net that are no object");
        }
        for (String option : OPTIONS) {
            if (!vm.get(options, option).isUndefined()) {
                throw vm.notModelled("the option " + option + " of a socket");
            }
        }
    }

    static void requireUnheard(Vm vm, Obj emitter, String event) {
        if (EventEmitter.listenerCount(vm, emitter, event) > 0) {
            throw vm.notModelled("this use of a socket's " + event + " event");
        }
    }

    /** The built-in module calls none of its own methods, so it would pass over one that the program has replaced. */
    static void requireUnpatched(Vm vm, Obj instance) {
        Obj socket = vm.intrinsic(SocketClass.PROTOTYPE);
        Obj server = vm.intrinsic(NetModule.SERVER_PROTOTYPE);
        for (Obj holder = instance; holder != null; holder = vm.prototypeOf(holder)) {
            if (holder.equals(socket) || holder.equals(server)) {
                if (!vm.isPristine(holder.equals(socket) ? SocketClass.PROTOTYPE : NetModule.SERVER_PROTOTYPE)) {
                    throw vm.notModelled("changing the prototypes of net");
                }
                return;
            }
            for (Key key : vm.ownKeys(holder)) {
                if (key instanceof Str name && CALLED.contains(name.text())) {
                    throw vm.notModelled("replacing the method " + name.text() + " of a socket or a server");
                }
            }
        }
    }
}
