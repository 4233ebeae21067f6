package org.loopspec.node.library;

import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/**
 * What handles and requests have in common (src/async_wrap.cc): their callbacks run in the async context in which they
 * were made, which is how {@code AsyncLocalStorage} follows I/O.
 */
public final class AsyncWrap {
    /** Every handle and request has the same id, so that the order in which they were made is no part of a state. */
    private static final Num ID = Num.of(1);

    /** The prototype of a handle or a request inherits from it. */
    public static final Intrinsic PROTOTYPE = Intrinsic.of("AsyncWrap.prototype", d -> {
        d.method("getAsyncId", 0, (vm, args) -> ID);
        d.method("asyncReset", 1, (vm, args) -> {
            init(vm, (Obj) args.thisValue());
            return Value.UNDEFINED;
        });
        d.method("getProviderType", 0, (vm, args) -> Num.of(0));
        Binding.ignored(d, "getAsyncContextFrameForDebuggingOnly");
    });

    public static final Intrinsic CONTEXT_FRAME = Intrinsic.of("binding async_context_frame", d -> {
        d.method("getContinuationPreservedEmbedderData", 0, (vm, args) -> vm.asyncContext());
        d.method("setContinuationPreservedEmbedderData", 1, (vm, args) -> {
            vm.setAsyncContext(args.get(0));
            return Value.UNDEFINED;
        });
    });

    private static final Symbol CONTEXT = Symbol.hidden("async context");

    private AsyncWrap() {}

    /** A class such as {@code WriteWrap}, whose instances only carry what the library puts on them. Keep it in a static. */
    public static Intrinsic requestClass(String name) {
        Intrinsic prototype = Intrinsic.of(name.concat(".prototype"), d -> d.inherits(PROTOTYPE));
        return Intrinsic.of(
                name, d -> d.constructor(name, 0, prototype, (vm, args) -> vm.newInstance(args, prototype, null)));
    }

    /** Binds a handle or a request to the present context. */
    public static void init(Vm vm, Obj resource) {
        if (!vm.get(resource, CONTEXT).equals(vm.asyncContext())) {
            vm.define(resource, CONTEXT, vm.asyncContext());
        }
    }

    /** Calls a function on a handle or a request, in that one's context. */
    public static Value callback(Vm vm, Obj resource, Value function, Value... arguments) {
        Value outer = vm.asyncContext();
        vm.setAsyncContext(vm.get(resource, CONTEXT));
        try {
            return vm.call(function, resource, arguments);
        } catch (Thrown thrown) {
            throw thrown.leaving(vm);
        } finally {
            vm.setAsyncContext(outer);
        }
    }
}
