package org.loopspec.js.promise;

import org.loopspec.js.AccessLog;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/**
 * What a pending promise has to do with the work that the top level started. Marks and a count of them, unlike a list of
 * promises, leave equal workers alike.
 */
enum WorkMark {
    NONE,
    /** Work that ought to finish. */
    DUE,
    /** Such work, but it is a consumer that waits for its next item. */
    IDLE,
    /** Part of some work. Whatever waits for it answers for it, and for all that it waits for. */
    PART,
    /** A call by which a consumer gets its next item. */
    FETCHING,
    /** Such a call that waits for a lock, so that its consumer is not idle after all. */
    BLOCKED,
    /** The next element of an array or of a generator that counts. A loop that waits for it is not idle. */
    ELEMENT,
    /** A {@code catch} or a {@code finally}, whose source keeps the mark. */
    FOLLOWER,
    /** A pass of a function that loops by calling itself. The next pass has the mark, and keeps it. */
    RESTARTED;

    private static final Intrinsic COUNT = Intrinsic.of("promise.startedWork", d -> d.slots(new Count()));

    private static final class Count implements Slots {
        private int due;
        private int optional;
        private boolean someFinished;

        @Override
        public Count copy() {
            Count copy = new Count();
            copy.due = due;
            copy.optional = optional;
            copy.someFinished = someFinished;
            return copy;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.integer(due);
            tracer.integer(optional);
            tracer.flag(someFinished);
        }
    }

    /** Whether it moves on to whatever waits for the promise. */
    boolean isWork() {
        return this == DUE || this == IDLE;
    }

    boolean isCounted() {
        return this == DUE || this == BLOCKED;
    }

    static WorkMark of(Vm vm, Value promise) {
        Promise slots = vm.slots(promise, Promise.class);
        return slots == null ? NONE : slots.mark;
    }

    /** Does nothing to what is not a pending promise. */
    void put(Vm vm, Obj promise) {
        Promise slots = vm.slots(promise, Promise.class);
        if (slots != null && slots.state == Promise.State.PENDING && slots.mark != this) {
            count(vm, slots, -1);
            slots = vm.edit(promise, Promise.class);
            slots.mark = this;
            count(vm, slots, 1);
        }
    }

    /** Counts a promise in, or with -1 out. */
    static void count(Vm vm, Promise slots, int change) {
        if (slots.mark.isCounted() && slots.isOptional) {
            update(vm).optional += change;
        } else if (slots.mark.isCounted()) {
            update(vm).due += change;
        }
    }

    static void noteFinished(Vm vm) {
        update(vm).someFinished = true;
    }

    private static Count update(Vm vm) {
        return vm.update(vm.intrinsic(COUNT), Count.class, AccessLog.SLOTS);
    }

    static boolean isAnyDue(Vm vm) {
        Count count = vm.require(vm.intrinsic(COUNT), Count.class);
        return count.due > 0 || (count.optional > 0 && !count.someFinished);
    }

    static boolean hasAnyFinished(Vm vm) {
        return vm.require(vm.intrinsic(COUNT), Count.class).someFinished;
    }
}
