package org.loopspec.js.interpret;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** A stack of things to dispose of: the standard's DisposeCapability, with the progress of DisposeResources. */
public final class Resources implements Slots {
    /** Calls a synchronous method for {@code await using}, which must not await what it gives. */
    private static final Native IGNORING_RESULT = Native.of("", 0, (vm, args) -> {
        try {
            vm.call(args.captured(0), args.thisValue());
            return vm.promiseResolve(Value.UNDEFINED);
        } catch (Thrown thrown) {
            return vm.rejectedPromise(thrown.value());
        }
    });

    /** The method is null where {@code await using} was given nothing, which still costs an {@code await}. */
    private record Resource(
            Value value,
            @Nullable Value method,
            boolean async,
            @Nullable Resource earlier) {}

    private @Nullable Resource latest;
    private @Nullable Value error;
    private boolean needsAwait;
    private boolean hasAwaited;

    public static Obj create(Vm vm) {
        return vm.create(null, new Resources());
    }

    /** The standard's AddDisposableResource. */
    public static void use(Vm vm, Obj resources, Value value, boolean async) {
        if (value.isNullish()) {
            if (async) {
                add(vm, resources, value, null, true);
            }
            return;
        }
        if (!(value instanceof Obj)) {
            throw vm.typeError("An object is expected with `using` declarations");
        }
        Obj method = async ? vm.getMethod(value, Symbol.ASYNC_DISPOSE) : null;
        if (method == null) {
            Obj sync = vm.getMethod(value, Symbol.DISPOSE);
            if (sync == null) {
                throw vm.typeError((async ? Symbol.ASYNC_DISPOSE : Symbol.DISPOSE) + " is not a function");
            }
            method = async ? vm.closure(IGNORING_RESULT, sync) : sync;
        }
        add(vm, resources, value, method, async);
    }

    public static void add(Vm vm, Obj resources, Value value, @Nullable Value method, boolean async) {
        Resources slots = vm.edit(resources, Resources.class);
        slots.latest = new Resource(value, method, async, slots.latest);
    }

    /** Notes an exception, which suppresses any earlier one. */
    public static void fail(Vm vm, Obj resources, Value thrown) {
        Value earlier = vm.require(resources, Resources.class).error;
        Value error = earlier == null
                ? thrown
                : vm.construct(
                        vm.intrinsic(ErrorType.SUPPRESSED_ERROR.constructor()),
                        thrown,
                        earlier,
                        Str.of("An error was suppressed during disposal"));
        vm.edit(resources, Resources.class).error = error;
    }

    /** Gives the next value to await, or null when all is done. It throws then if anything has failed. */
    public static @Nullable Value disposeUntilAwait(Vm vm, Obj resources) {
        while (true) {
            Resources slots = vm.edit(resources, Resources.class);
            Resource next = slots.latest;
            if (slots.needsAwait && !slots.hasAwaited && (next == null || !next.async)) {
                slots.needsAwait = false;
                return Value.UNDEFINED;
            }
            if (next == null) {
                if (slots.error != null) {
                    throw vm.thrown(slots.error);
                }
                return null;
            }
            slots.latest = next.earlier;
            slots.needsAwait |= next.method == null;
            try {
                Value result = next.method == null ? null : vm.call(next.method, next.value);
                if (result != null && next.async) {
                    vm.edit(resources, Resources.class).hasAwaited = true;
                    return result;
                }
            } catch (Thrown thrown) {
                fail(vm, resources, thrown.value());
            }
        }
    }

    @Override
    public Resources copy() {
        Resources copy = new Resources();
        copy.latest = latest;
        copy.error = error;
        copy.needsAwait = needsAwait;
        copy.hasAwaited = hasAwaited;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(error);
        tracer.flag(needsAwait);
        tracer.flag(hasAwaited);
        for (Resource resource = latest; resource != null; resource = resource.earlier) {
            tracer.value(resource.value);
            tracer.value(resource.method);
            tracer.flag(resource.async);
        }
        tracer.value(null);
    }
}
