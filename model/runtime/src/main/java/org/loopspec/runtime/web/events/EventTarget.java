package org.loopspec.runtime.web.events;

import java.util.Map;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.inspect.CustomInspection;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.WebIdl;

/** {@code EventTarget} (DOM, 2.7). Any object that inherits from its prototype is a target. */
public final class EventTarget {
    public static final Intrinsic CONSTRUCTOR = Intrinsic.of(
            "EventTarget",
            d -> WebIdl.constructor(
                    d,
                    "EventTarget",
                    0,
                    EventTarget.PROTOTYPE,
                    (vm, args) -> vm.newInstance(args, EventTarget.PROTOTYPE, null)));
    public static final Intrinsic PROTOTYPE = Intrinsic.of("EventTarget.prototype", d -> {
        WebIdl.prototype(d, "EventTarget", CONSTRUCTOR);
        d.method("addEventListener", 2, EventTarget::addEventListener);
        d.method("removeEventListener", 2, EventTarget::removeEventListener);
        d.method("dispatchEvent", 1, EventTarget::dispatchEvent);
        CustomInspection.showing(d);
    });

    private static final Native REMOVE = Native.of("", 0, (vm, args) -> {
        Listeners.remove(
                vm,
                args.capturedObject(0),
                args.captured(1).toString(),
                args.captured(2),
                vm.toBoolean(args.captured(3)));
        return Value.UNDEFINED;
    });

    private EventTarget() {}

    public static boolean is(Vm vm, Value value) {
        return vm.inherits(value, vm.intrinsic(PROTOTYPE));
    }

    /** The standard's "fire an event", done at once: a plain, trusted event that neither bubbles nor can be canceled. */
    public static void fire(Vm vm, Obj target, String type) {
        Dispatch.now(vm, target, event(vm, type));
    }

    /** A trusted event that neither bubbles nor can be canceled. */
    public static Obj event(Vm vm, String type) {
        return EventClass.EVENT.create(vm, type, Map.of(), EventState.Flag.TRUSTED);
    }

    /** The target that a method was called on. In a browser, a call without one means the caller's global object. */
    public static Obj receiver(Vm vm, Args args) {
        Value target = args.thisValue().isNullish() && vm.engine().isBrowser() ? vm.currentGlobal() : args.thisValue();
        if (target == null || !is(vm, target)) {
            throw NodeErrors.invalidThis(vm, "EventTarget");
        }
        return (Obj) target;
    }

    private static Value addEventListener(Vm vm, Args args) {
        Obj target = receiver(vm, args);
        Value callback = callback(vm, args);
        String type = vm.toText(args.get(0));
        Plain.require(
                vm,
                args.get(2).isNullish() || args.get(2) instanceof Bool || Plain.OPTIONS.includes(vm, args.get(2)),
                "addEventListener");
        Value options = args.get(2) instanceof Obj ? args.get(2) : Value.UNDEFINED;
        boolean capture = capture(vm, args.get(2));
        boolean once = vm.toBoolean(Validate.option(vm, options, "once"));
        boolean passive = vm.toBoolean(Validate.option(vm, options, "passive"));
        Obj signal = Validate.abortSignal(vm, Validate.option(vm, options, "signal"), "options.signal");
        if (callback.isNullish() || (signal != null && AbortSignal.isAborted(vm, signal))) {
            return Value.UNDEFINED;
        }
        if (signal != null) {
            AbortSignal.onAbort(vm, signal, vm.closure(REMOVE, target, Str.of(type), callback, Bool.of(capture)));
        }
        Listeners.add(vm, target, new Listener(type, callback, Listener.Kind.ORDINARY, capture, once, passive));
        return Value.UNDEFINED;
    }

    private static Value removeEventListener(Vm vm, Args args) {
        Obj target = receiver(vm, args);
        Value callback = callback(vm, args);
        // Node heeds only { capture: true } here.
        boolean capture = vm.engine().isBrowser()
                ? capture(vm, args.get(2))
                : Validate.option(vm, args.get(2), "capture").equals(Value.TRUE);
        Listeners.remove(vm, target, vm.toText(args.get(0)), callback, capture);
        return Value.UNDEFINED;
    }

    static Value callback(Vm vm, Args args) {
        if (args.count() < 2) {
            throw NodeErrors.missingArgs(vm, "type", "listener");
        }
        Plain.require(vm, !(args.get(0) instanceof Symbol), "addEventListener");
        if (!args.get(1).isNullish() && !(args.get(1) instanceof Obj)) {
            Plain.require(vm, args.count() == 2, "addEventListener");
            throw NodeErrors.invalidArgType(vm, "listener", "an instance of EventListener", args.get(1));
        }
        return args.get(1);
    }

    private static boolean capture(Vm vm, Value options) {
        return vm.toBoolean(options instanceof Obj ? vm.get(options, "capture") : options);
    }

    private static Value dispatchEvent(Vm vm, Args args) {
        Obj target = receiver(vm, args);
        Plain.require(vm, args.count() > 0, "dispatchEvent");
        EventState state = vm.slots(args.get(0), EventState.class);
        if (state == null) {
            throw NodeErrors.invalidArgType(vm, "event", "an instance of Event", args.get(0));
        }
        Obj event = (Obj) args.get(0);
        boolean browser = vm.engine().isBrowser();
        if (state.is(EventState.Flag.DISPATCHING)) {
            throw browser
                    ? DomException.error(vm, "InvalidStateError", "The event is already being dispatched.")
                    : NodeErrors.error(
                            vm,
                            ErrorType.ERROR,
                            "ERR_EVENT_RECURSION",
                            "The event \"" + state.type + "\" is already being dispatched");
        }
        if (state.is(EventState.Flag.UNINITIALIZED)) {
            throw DomException.error(vm, "InvalidStateError", "The event provided is uninitialized.");
        }
        if (browser) {
            vm.edit(event, EventState.class).set(EventState.Flag.TRUSTED, false);
        }
        return Bool.of(Dispatch.now(vm, target, event));
    }
}
