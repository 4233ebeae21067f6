package org.loopspec.node.net.binding;

import java.util.Locale;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.library.AsyncWrap;
import org.loopspec.node.library.Binding;
import org.loopspec.node.socket.Address;
import org.loopspec.node.system.Errno;
import org.loopspec.node.system.ThreadPool;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;

/** The binding {@code cares_wrap}, as far as {@code dns.lookup} of localhost. A resolver can be made, but not asked. */
public final class CaresWrap {
    private static final Intrinsic LOOKUP = AsyncWrap.requestClass("GetAddrInfoReqWrap");
    private static final Intrinsic RESOLVER = AsyncWrap.requestClass("ChannelWrap");

    public static final Intrinsic BINDING = Intrinsic.of("cares_wrap", d -> {
        d.value("GetAddrInfoReqWrap", LOOKUP);
        d.value("ChannelWrap", RESOLVER);
        d.method("getaddrinfo", 0, CaresWrap::lookUp);
    });

    private record Found(Obj request, String address) implements Action {
        @Override
        public void run(Vm vm) {
            AsyncWrap.callback(
                    vm, request, vm.get(request, "oncomplete"), Errno.status(null), vm.newArray(Str.of(address)));
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(request);
            tracer.text(address);
        }
    }

    private CaresWrap() {}

    private static Value lookUp(Vm vm, Args args) {
        Obj request = (Obj) args.get(0);
        String address = Address.lookUp(vm, vm.toText(args.get(1)).toLowerCase(Locale.ROOT));
        AsyncWrap.init(vm, request);
        Found found = new Found(request, Binding.integer(vm, args, 2) == 6 ? Address.LOOPBACK_6 : address);
        ThreadPool.submit(
                vm, new Task(Embedding.of(vm).label("dns.lookup", Value.UNDEFINED), found), ThreadPool.QUICK_MICROS);
        return Errno.status(null);
    }
}
