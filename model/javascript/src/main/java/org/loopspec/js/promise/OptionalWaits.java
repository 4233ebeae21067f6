package org.loopspec.js.promise;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.loopspec.js.Callable;
import org.loopspec.js.Obj;
import org.loopspec.js.Parts;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/**
 * Waits that the program has itself allowed never to end: for a timer that it has cleared or that keeps nothing alive, or
 * for a signal. Work that stays at one hangs only if no other work has finished, for then it is the program's main line.
 */
public final class OptionalWaits {
    private OptionalWaits() {}

    /** The host may never call this function. One that would only reject is a time limit, and excuses nothing. */
    public static void mayNeverCall(Vm vm, Value callback) {
        resolvedBy(vm, callback).forEach(promise -> mayNeverSettle(vm, promise));
    }

    static void mayNeverSettle(Vm vm, Obj promise) {
        set(vm, promise, true);
    }

    /** The promises that a function resolves, being or holding their resolve functions. */
    static Stream<Obj> resolvedBy(Vm vm, Value callback) {
        Callable slots = vm.slots(callback, Callable.class);
        return Stream.concat(Stream.of(callback), slots == null ? Stream.empty() : slots.captures())
                .filter(value -> !Parts.holdsVariables(vm, value))
                .map(function -> PromiseResolution.resolvedBy(vm, function))
                .filter(Objects::nonNull);
    }

    /** A waiter has begun to wait for this value alone. */
    static void follow(Vm vm, Value awaited, Obj waiter) {
        if (isOptional(vm, awaited)) {
            mayNeverSettle(vm, waiter);
        }
    }

    static boolean isOptional(Vm vm, Value promise) {
        Promise slots = vm.slots(promise, Promise.class);
        return slots != null && slots.isOptional;
    }

    /** Tells a promise, and all that wait for nothing but it. */
    static void set(Vm vm, Obj first, boolean isOptional) {
        Deque<Obj> ahead = new ArrayDeque<>(List.of(first));
        while (!ahead.isEmpty()) {
            Obj promise = ahead.pop();
            Promise slots = vm.slots(promise, Promise.class);
            if (slots != null && slots.state == Promise.State.PENDING && slots.isOptional != isOptional) {
                WorkMark.count(vm, slots, -1);
                slots = vm.edit(promise, Promise.class);
                slots.isOptional = isOptional;
                WorkMark.count(vm, slots, 1);
                for (Promise.Waiting entry = slots.waiting; entry != null; entry = entry.earlier()) {
                    entry.reaction().waiter(vm).ifPresent(ahead::add);
                }
            }
        }
    }
}
