package org.loopspec.node.net.binding;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Bool;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Place;
import org.loopspec.node.library.AsyncWrap;
import org.loopspec.node.socket.Acceptor;
import org.loopspec.node.socket.Completion;
import org.loopspec.node.socket.Family;
import org.loopspec.node.socket.SocketHandle;
import org.loopspec.node.system.Errno;
import org.loopspec.node.worker.Threads;

/** What the handles of TCP and of Unix sockets have in common (src/connection_wrap.cc). */
final class ConnectionWrap {
    record OnConnection() implements Acceptor {
        @Override
        public SocketHandle newClient(SocketHandle server) {
            return new SocketHandle(server.vm(), create(server.vm(), server.family(), server.place()));
        }

        @Override
        public void accepted(SocketHandle server, SocketHandle client) {
            Vm vm = server.vm();
            AsyncWrap.callback(
                    vm, server.object(), vm.get(server.object(), "onconnection"), Errno.status(null), client.object());
        }

        @Override
        public void trace(Tracer tracer) {}
    }

    record Connected(Obj request, Obj handle) implements Completion {
        @Override
        public void complete(Vm vm, @Nullable Errno failure) {
            Bool isOpen = Bool.of(failure == null);
            AsyncWrap.callback(
                    vm, request, vm.get(request, "oncomplete"), Errno.status(failure), handle, request, isOpen, isOpen);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(request);
            tracer.value(handle);
        }
    }

    private ConnectionWrap() {}

    static Obj create(Vm vm, Family family, Place place) {
        if (!Threads.isMain(vm)) {
            throw vm.notModelled("a socket in a worker thread");
        }
        Obj handle = vm.newObject(
                family == Family.TCP ? TcpWrap.PROTOTYPE : PipeWrap.PROTOTYPE,
                SocketHandle.slots(family, place, new OnRead(null)));
        vm.define(handle, "reading", Value.FALSE);
        vm.define(handle, "onconnection", Value.NULL);
        AsyncWrap.init(vm, handle);
        return handle;
    }
}
