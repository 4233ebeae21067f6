package org.loopspec.node.socket;

import io.vavr.collection.Vector;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.StandIns;

/** The machine's TCP ports: which handles listen on each, and which are free. */
final class Ports {
    private static final int FIRST_FREE = 41_837;
    private static final int LAST_FREE = 60_999;
    private static final Intrinsic LISTENERS = Intrinsic.of("net.servers", d -> d.inherits(null));
    private static final Intrinsic NEXT = Intrinsic.of("net.ports", d -> d.value("port", Num.of(FIRST_FREE)));

    private Ports() {}

    static int free(Vm vm) {
        int port = vm.toInt32(vm.get(vm.intrinsic(NEXT), "port"));
        if (port > LAST_FREE) {
            throw vm.notModelled("more than " + (LAST_FREE - FIRST_FREE) + " connections");
        }
        vm.set(vm.intrinsic(NEXT), "port", Num.of(port + 1));
        StandIns.note(vm, Integer.toString(port), "the number of a free port");
        return listenersAt(vm, port).isEmpty() ? port : free(vm);
    }

    static Vector<SocketHandle> listenersAt(Vm vm, int port) {
        return vm.get(vm.intrinsic(LISTENERS), key(port)) instanceof Obj handles
                ? Vector.of(vm.elementsOf(handles)).map(handle -> new SocketHandle(vm, (Obj) handle))
                : Vector.empty();
    }

    static void add(int port, SocketHandle listener) {
        set(listener.vm(), port, listenersAt(listener.vm(), port).append(listener));
    }

    static void remove(int port, SocketHandle listener) {
        set(listener.vm(), port, listenersAt(listener.vm(), port).remove(listener));
    }

    private static void set(Vm vm, int port, Vector<SocketHandle> listeners) {
        if (listeners.isEmpty()) {
            vm.delete(vm.intrinsic(LISTENERS), key(port));
        } else {
            vm.define(
                    vm.intrinsic(LISTENERS),
                    key(port),
                    vm.newArray(listeners.map(SocketHandle::object).asJava()));
        }
    }

    private static String key(int port) {
        return "port " + port;
    }
}
