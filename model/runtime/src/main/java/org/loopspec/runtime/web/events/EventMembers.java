package org.loopspec.runtime.web.events;

import java.util.Collections;
import java.util.EnumSet;
import java.util.function.Consumer;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Presumption;
import org.loopspec.runtime.inspect.CustomInspection;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.events.EventState.Flag;

/** The members of {@code Event} (DOM, 2.2). */
final class EventMembers {
    private static final Symbol TIME_STAMP = Symbol.hidden("Event timeStamp");
    static final Presumption NO_TIME_STAMPS = new Presumption("stamps");

    /** In a browser each event has this getter as its own, so that no program can forge it. */
    private static final Intrinsic IS_TRUSTED =
            Intrinsic.of("Event isTrusted", d -> d.function("get isTrusted", 0, flag(Flag.TRUSTED)));

    private EventMembers() {}

    static void declare(Declaration d) {
        d.getter("type", (vm, args) -> Str.of(read(vm, args).type));
        d.getter("target", (vm, args) -> read(vm, args).target);
        d.getter("srcElement", (vm, args) -> read(vm, args).target);
        d.getter("currentTarget", (vm, args) -> read(vm, args).currentTarget);
        d.getter("eventPhase", (vm, args) -> Num.of(read(vm, args).phase));
        d.method("composedPath", 0, (vm, args) -> vm.newArray(read(vm, args).path));
        d.getter("bubbles", flag(Flag.BUBBLES));
        d.getter("cancelable", flag(Flag.CANCELABLE));
        d.getter("composed", flag(Flag.COMPOSED));
        if (!d.engine().isBrowser()) {
            d.getter("isTrusted", flag(Flag.TRUSTED));
        }
        d.getter("defaultPrevented", flag(Flag.CANCELED));
        d.getter("timeStamp", (vm, args) -> {
            read(vm, args);
            NO_TIME_STAMPS.refute(vm);
            return vm.get(args.thisValue(), TIME_STAMP);
        });
        d.method("preventDefault", 0, change(EventState::cancel));
        d.method("stopPropagation", 0, change(state -> state.set(Flag.STOPPED, true)));
        d.method(
                "stopImmediatePropagation",
                0,
                change(state -> Collections.addAll(state.flags, Flag.STOPPED, Flag.STOPPED_IMMEDIATELY)));
        d.accessor(
                "cancelBubble",
                flag(Flag.STOPPED),
                (vm, args) -> vm.toBoolean(args.get(0))
                        ? change(state -> state.set(Flag.STOPPED, true)).call(vm, args)
                        : Value.UNDEFINED);
        d.accessor(
                "returnValue",
                (vm, args) -> Bool.of(!read(vm, args).is(Flag.CANCELED)),
                (vm, args) -> vm.toBoolean(args.get(0))
                        ? Value.UNDEFINED
                        : change(EventState::cancel).call(vm, args));
        d.method("initEvent", 1, EventMembers::initEvent);
        if (d.engine().isBrowser()) {
            declarePhases(d);
        }
        CustomInspection.showing(d, "type", "defaultPrevented", "cancelable", "timeStamp");
    }

    static void declarePhases(Declaration d) {
        d.constant("NONE", Num.of(EventState.NONE)).enumerable();
        d.constant("CAPTURING_PHASE", Num.of(EventState.CAPTURING_PHASE)).enumerable();
        d.constant("AT_TARGET", Num.of(EventState.AT_TARGET)).enumerable();
        d.constant("BUBBLING_PHASE", Num.of(EventState.BUBBLING_PHASE)).enumerable();
    }

    static EventState read(Vm vm, Args args) {
        return Receiver.slots(vm, args, EventState.class, "Event");
    }

    private static Native.Body flag(Flag flag) {
        return (vm, args) -> Bool.of(read(vm, args).is(flag));
    }

    private static Native.Body change(Consumer<EventState> change) {
        return (vm, args) -> {
            change.accept(Receiver.edit(vm, args, EventState.class, "Event"));
            return Value.UNDEFINED;
        };
    }

    /** Notes when a new event was made, if the program is known to ask. Others cost the search nothing. */
    static Obj stamped(Vm vm, Obj event) {
        if (vm.engine().isBrowser()) {
            vm.define(
                    event,
                    Str.of("isTrusted"),
                    Property.accessor(vm.intrinsic(IS_TRUSTED), Value.UNDEFINED, Property.ENUMERABLE));
        }
        if (!NO_TIME_STAMPS.holds(vm)) {
            vm.define(event, TIME_STAMP, Embedding.of(vm).wallClock().monotonic());
        }
        return event;
    }

    static Value initEvent(Vm vm, Args args) {
        String type = vm.toText(args.get(0));
        EventState state = Receiver.edit(vm, args, EventState.class, "Event");
        if (!state.is(Flag.DISPATCHING)) {
            state.type = type;
            if (vm.engine().isBrowser()) {
                state.flags.retainAll(EnumSet.of(Flag.COMPOSED));
                state.target = Value.NULL;
            }
            state.set(Flag.BUBBLES, vm.toBoolean(args.get(1)));
            state.set(Flag.CANCELABLE, vm.toBoolean(args.get(2)));
        }
        return Value.UNDEFINED;
    }
}
