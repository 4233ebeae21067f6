package org.loopspec.node.timers;

import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Operator;
import org.loopspec.js.promise.OptionalWaits;
import org.loopspec.node.process.Warnings;
import org.loopspec.node.system.Costs;
import org.loopspec.node.system.NodeHost;
import org.loopspec.runtime.engine.ClockValue;
import org.loopspec.runtime.engine.Driver;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.OpenNumber;

/** The objects that {@code setTimeout} and {@code setInterval} give. */
public final class Timeouts {
    private static final Intrinsic CONSTRUCTOR = Intrinsic.of(
            "Timeout",
            d -> d.constructor("Timeout", 5, Timeouts.PROTOTYPE, (vm, args) -> {
                throw vm.notModelled("the Timeout constructor");
            }));
    private static final Intrinsic PROTOTYPE = Intrinsic.of("Timeout.prototype", Timeouts::declare);

    /** The timeouts that have been turned into numbers, by number. */
    private static final Intrinsic NUMBERED = Intrinsic.of("Timeout.numbered", d -> d.array(Value.UNDEFINED));

    private Timeouts() {}

    private static void declare(Declaration d) {
        d.instancesOf(CONSTRUCTOR);
        Scheduled.declare(d, "Timeout", Timeouts::clear, Timeouts::reference);
        d.method("hasRef", 0, (vm, args) -> Bool.of(Scheduled.of(vm, self(vm, args)).referenced))
                .since(11);
        d.method("refresh", 0, (vm, args) -> refresh(vm, self(vm, args), "refresh"));
        d.method("close", 0, (vm, args) -> {
            clear(vm, self(vm, args));
            return args.thisValue();
        });
        d.method(Symbol.TO_PRIMITIVE, 0, (vm, args) -> numberOf(vm, self(vm, args)))
                .since(14);
    }

    private static Obj self(Vm vm, Args args) {
        return Scheduled.receiver(vm, args, "Timeout");
    }

    /** Sets a timer, and gives its object. */
    public static Obj start(Vm vm, Value callback, Value delay, boolean repeats, Value... arguments) {
        Obj timeout = Scheduled.create(vm, PROTOTYPE, callback, arguments, duration(vm, delay), repeats);
        Embedding.of(vm).spend(Costs.SET_TIMER);
        return refresh(vm, timeout, repeats ? "setInterval" : "setTimeout");
    }

    /** Whether a proof can do without the value of a delay. */
    static boolean staysOpen(Vm vm, Value delay) {
        Driver driver = Embedding.of(vm).environment();
        if (delay instanceof OpenNumber open) {
            return driver.ignoresDelays()
                    && open.range(vm).least() >= 0
                    && open.range(vm).most() <= Integer.MAX_VALUE;
        }
        return delay instanceof ClockValue time && !time.isBigInt() && driver.ignoresDelays() && driver.ignoresText();
    }

    private static double duration(Vm vm, Value delay) {
        double millis;
        if (staysOpen(vm, delay)) {
            // Only the warning about a negative delay tells one from another.
            millis = vm.toBoolean(vm.operate(Operator.LESS, delay, Num.of(0))) ? -1 : 1;
        } else {
            millis = delay.isUndefined() ? 1 : vm.toNumber(vm.operate(Operator.MULTIPLY, vm.settle(delay), Num.of(1)));
        }
        if (millis > Integer.MAX_VALUE) {
            Warnings.emit(
                    vm, "TimeoutOverflowWarning", complaint(millis, " does not fit into a 32-bit signed integer."));
        } else if (millis < 0 && vm.engine().since(24)) {
            Warnings.emitOnce(vm, "TimeoutNegativeWarning", complaint(millis, " is a negative number."));
        } else if (Double.isNaN(millis) && vm.engine().since(24)) {
            Warnings.emitOnce(vm, "TimeoutNaNWarning", complaint(millis, " is not a number."));
        }
        return millis >= 1 && millis <= Integer.MAX_VALUE ? millis : 1;
    }

    private static String complaint(double millis, String fault) {
        return Num.format(millis) + fault + "\nTimeout duration was set to 1.";
    }

    /** Starts a timer's period anew, unless it has been cleared. The caller's name is for explanations. */
    public static Obj refresh(Vm vm, Obj timeout, String caller) {
        Scheduled timer = Scheduled.of(vm, timeout);
        if (timer.spent) {
            vm.edit(timeout, Scheduled.class).spent = false;
        }
        if (!timer.cleared) {
            Stopwatch.noteSet(vm, timeout, (long) timer.duration);
            NodeHost.loop(vm)
                    .timers()
                    .start(
                            timer.task,
                            timer.duration,
                            timer.repeats,
                            timer.referenced,
                            Embedding.of(vm).site(caller));
        }
        return timeout;
    }

    public static Obj reference(Vm vm, Obj timeout, boolean referenced) {
        if (Scheduled.of(vm, timeout).referenced != referenced) {
            Scheduled timer = vm.edit(timeout, Scheduled.class);
            timer.referenced = referenced;
            if (!referenced) {
                OptionalWaits.mayNeverCall(vm, timer.callback);
            }
            NodeHost.loop(vm)
                    .timers()
                    .reference(timer.task, referenced, Embedding.of(vm).site("unref"));
        }
        return timeout;
    }

    /** Clears a timer that is given as its object or its number. Anything else is ignored. */
    public static void clear(Vm vm, Value given) {
        Value value =
                given instanceof Num || given instanceof Str ? vm.get(vm.intrinsic(NUMBERED), vm.toKey(given)) : given;
        Scheduled slots = vm.slots(value, Scheduled.class);
        if (slots != null && slots.duration > 0 && !slots.cleared) {
            vm.edit((Obj) value, Scheduled.class).cleared = true;
            NodeHost.loop(vm).timers().clear(slots.task);
            OptionalWaits.mayNeverCall(vm, slots.callback);
        }
    }

    /** A real timer's number depends on all the asynchronous work before it, which is not modelled. */
    private static Value numberOf(Vm vm, Obj timeout) {
        Embedding.of(vm).sampled("a timer's number");
        Obj numbered = vm.intrinsic(NUMBERED);
        int known = List.of(vm.elementsOf(numbered)).indexOf(timeout);
        if (known < 0) {
            vm.append(numbered, timeout);
        }
        return Num.of(known < 0 ? vm.lengthOf(numbered) - 1 : known);
    }
}
