package org.loopspec.node.net;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.StandIns;

/** The machine's TCP ports: which server listens on each, and which are free. */
final class Ports {
    private static final int FIRST_FREE = 41_837;
    private static final Intrinsic SERVERS = Intrinsic.of("net.servers", d -> d.inherits(null));
    private static final Intrinsic NEXT = Intrinsic.of("net.ports", d -> d.value("port", Num.of(FIRST_FREE)));

    private Ports() {}

    static int free(Vm vm) {
        int port = vm.toInt32(vm.get(vm.intrinsic(NEXT), "port"));
        vm.set(vm.intrinsic(NEXT), "port", Num.of(port + 1));
        StandIns.note(vm, Integer.toString(port), "the number of a free port");
        return serverAt(vm, port) == null ? port : free(vm);
    }

    static @Nullable Obj serverAt(Vm vm, int port) {
        return vm.get(vm.intrinsic(SERVERS), "port " + port) instanceof Obj server ? server : null;
    }

    static void bind(Vm vm, int port, Obj server) {
        vm.define(vm.intrinsic(SERVERS), "port " + port, server);
    }

    static void release(Vm vm, int port) {
        vm.delete(vm.intrinsic(SERVERS), "port " + port);
    }
}
