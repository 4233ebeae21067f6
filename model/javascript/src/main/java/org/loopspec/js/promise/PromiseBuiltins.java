package org.loopspec.js.promise;

import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** {@code Promise} and its prototype (ECMA-262, 27.2.3 to 27.2.5). */
public final class PromiseBuiltins {
    public static final Intrinsic CONSTRUCTOR = Intrinsic.of("Promise", PromiseBuiltins::constructor);
    public static final Intrinsic PROTOTYPE = Intrinsic.of("Promise.prototype", PromiseBuiltins::prototype);

    private static final Native RETURN_CAPTURED =
            Native.of("", 0, (vm, args) -> args.captured(0)).passingFrom(0);
    private static final Native THROW_CAPTURED = Native.of("", 0, (vm, args) -> {
                throw vm.thrown(args.captured(0));
            })
            .passingFrom(0);
    private static final Native THEN_FINALLY = Native.of("", 1, (vm, args) -> runFinally(vm, args, RETURN_CAPTURED))
            .passingFrom(0);
    private static final Native CATCH_FINALLY =
            Native.of("", 1, (vm, args) -> runFinally(vm, args, THROW_CAPTURED)).passingFrom(0);

    private PromiseBuiltins() {}

    private static void constructor(Declaration d) {
        d.constructor("Promise", 1, PROTOTYPE, PromiseBuiltins::construct).callable();
        d.method("all", 1, (vm, args) -> PromiseCombinator.ALL.combine(vm, args));
        d.method("allSettled", 1, (vm, args) -> PromiseCombinator.ALL_SETTLED.combine(vm, args))
                .since(12);
        d.method("any", 1, (vm, args) -> PromiseCombinator.ANY.combine(vm, args))
                .since(15);
        d.method("resolve", 1, (vm, args) -> promiseResolve(vm, receiver(vm, args, "PromiseResolve"), args.get(0)))
                .passingFrom(0);
        d.method("withResolvers", 0, PromiseBuiltins::withResolvers).since(22);
        d.method("race", 1, (vm, args) -> PromiseCombinator.RACE.combine(vm, args));
        d.method(
                        "reject",
                        1,
                        (vm, args) -> Capability.create(vm, args.thisValue()).complete(vm, false, args.get(0)))
                .passingFrom(0);
        d.method(
                        "try",
                        1,
                        (vm, args) -> Capability.create(vm, args.thisValue())
                                .completeByCalling(vm, args.get(0), args.from(1)))
                .passingFrom(1)
                .since(23);
        d.species();
    }

    private static void prototype(Declaration d) {
        d.instancesOf(CONSTRUCTOR);
        d.method("then", 2, PromiseBuiltins::then);
        d.method("catch", 1, (vm, args) -> vm.invoke(args.thisValue(), Str.THEN, Value.UNDEFINED, args.get(0)));
        d.method("finally", 1, PromiseBuiltins::addFinally);
        d.tag("Promise");
    }

    private static Value construct(Vm vm, Args args) {
        if (args.newTarget() == null) {
            throw vm.typeError("Promise constructor cannot be invoked without 'new'");
        }
        if (!vm.isCallable(args.get(0))) {
            throw vm.typeError("Promise resolver " + vm.describe(args.get(0)) + " is not a function");
        }
        Obj promise = vm.newInstance(args, PROTOTYPE, new Promise());
        Obj outer = vm.makePromise(StartedWork.made(vm, promise, "new Promise"));
        try {
            vm.call(args.get(0), Value.UNDEFINED, vm.resolveFunction(promise), vm.rejectFunction(promise));
        } catch (Thrown thrown) {
            vm.rejectPromise(promise, thrown.value());
        } finally {
            vm.makePromise(outer);
        }
        return promise;
    }

    private static Obj receiver(Vm vm, Args args, String method) {
        if (!(args.thisValue() instanceof Obj object)) {
            throw vm.typeError(method + " called on non-object");
        }
        return object;
    }

    /** The standard's PromiseResolve. */
    static Obj promiseResolve(Vm vm, Obj constructor, Value value) {
        if (vm.isPromise(value) && constructor.equals(vm.get(value, Str.CONSTRUCTOR))) {
            return (Obj) value;
        }
        return Capability.create(vm, constructor).complete(vm, true, value);
    }

    private static Value withResolvers(Vm vm, Args args) {
        Capability capability = Capability.create(vm, args.thisValue());
        Obj result = vm.newObject();
        vm.define(result, "promise", StartedWork.made(vm, capability.promise(), "Promise.withResolvers"));
        vm.define(result, "resolve", capability.resolveFunction(vm));
        vm.define(result, "reject", capability.rejectFunction(vm));
        return result;
    }

    private static Value then(Vm vm, Args args) {
        vm.require(args.thisValue(), Promise.class, "Promise.prototype.then");
        Obj promise = (Obj) args.thisValue();
        Capability derived = Capability.create(vm, vm.speciesConstructor(promise, CONSTRUCTOR));
        ThenReaction reaction = ThenReaction.of(vm, args.get(0), args.get(1), derived);
        vm.react(promise, reaction);
        StartedWork.chained(vm, promise, reaction);
        return derived.promise();
    }

    /** Whether a reaction does the same however the promise settles, as that of {@code finally} does. */
    static boolean cleansUp(Vm vm, ThenReaction reaction) {
        Value handler = reaction.onFulfilled();
        return handler != null
                && (handler.equals(reaction.onRejected()) || THEN_FINALLY.capturedBy(vm, handler, 0) != null);
    }

    private static Value addFinally(Vm vm, Args args) {
        Obj promise = receiver(vm, args, "Promise.prototype.finally");
        Obj constructor = vm.speciesConstructor(promise, CONSTRUCTOR);
        Value callback = args.get(0);
        return vm.isCallable(callback)
                ? vm.invoke(
                        promise,
                        Str.THEN,
                        vm.closure(THEN_FINALLY, callback, constructor),
                        vm.closure(CATCH_FINALLY, callback, constructor))
                : vm.invoke(promise, Str.THEN, callback, callback);
    }

    private static Value runFinally(Vm vm, Args args, Native restore) {
        Obj waited = promiseResolve(vm, args.capturedObject(1), vm.call(args.captured(0), Value.UNDEFINED));
        return vm.invoke(waited, Str.THEN, vm.closure(restore, args.get(0)));
    }
}
