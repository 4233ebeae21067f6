package org.loopspec.js.promise;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.AccessLog;
import org.loopspec.js.Activation;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.WaitObserver;

/**
 * Keeps count of the work that a program's top level has started and that is not done: its async calls and its
 * {@code then} chains. If some is left when the host has nothing more to do, the program hangs.
 *
 * <p>The promise of such work is marked. When something waits for that promise, the mark moves to the promise of the
 * waiter, so the loser of a race has none. A count and marks, unlike a list of promises, leave equal workers alike.
 */
public final class StartedWork {
    private static final Intrinsic COUNT = Intrinsic.of("promise.startedWork", d -> d.slots(new Count()));

    /** What a pending promise stands for. */
    enum Mark {
        NONE,
        /** Work that ought to finish. */
        DUE,
        /** Such work, but it is a consumer that waits for its next item. */
        IDLE,
        /** A pass of a function that loops by calling itself. The next pass has the mark, and keeps it. */
        RESTARTED;

        boolean isWork() {
            return this == DUE || this == IDLE;
        }
    }

    private static final class Count implements Slots {
        private int due;

        @Override
        public Count copy() {
            Count copy = new Count();
            copy.due = due;
            return copy;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.integer(due);
        }
    }

    private StartedWork() {}

    /** Whether any of it has yet to finish, consumers that idle apart. */
    public static boolean isUnfinished(Vm vm) {
        return vm.require(vm.intrinsic(COUNT), Count.class).due > 0;
    }

    /** Whether a promise stands for work that has yet to finish. */
    public static boolean isDue(Vm vm, Obj promise) {
        return markOf(vm, promise) == Mark.DUE;
    }

    /** An async function of this file is about to run, and will settle this promise. */
    public static void called(Vm vm, Obj promise, String file) {
        Activation caller = vm.runningFrame();
        // The host's own code, such as emit(), may stand between the program and its function.
        while (caller != null && Site.isHost(caller.file()) && vm.embedder().isEntry(file)) {
            caller = caller.caller();
        }
        if (vm.promiseInMaking() == null && isAtTopLevel(vm, caller)) {
            mark(vm, promise, Mark.DUE);
        }
    }

    /** The top level of a module that awaits is about to run, and will settle this promise. */
    public static void moduleStarted(Vm vm, Obj promise, String file) {
        if (vm.embedder().isEntry(file)) {
            mark(vm, promise, Mark.DUE);
        }
    }

    /** Work that is due goes on in a new call of the same function. */
    public static void restarted(Vm vm, Obj lastPass, Obj nextPass) {
        mark(vm, lastPass, Mark.RESTARTED);
        mark(vm, nextPass, Mark.DUE);
    }

    /** A coroutine awaits a value. */
    public static void awaits(Vm vm, Obj coroutine, Value awaited) {
        if (awaited instanceof Obj promise) {
            report(vm, coroutine, promise);
            passOn(vm, promise, coroutine, false);
        }
    }

    /** A consumer begins or ceases to idle. */
    public static void idles(Vm vm, Obj coroutine, boolean isIdle) {
        if (markOf(vm, coroutine).isWork()) {
            mark(vm, coroutine, isIdle ? Mark.IDLE : Mark.DUE);
        }
    }

    /** Tells the observer, if there is one, of a new promise, and gives it back. */
    static Obj made(Vm vm, Obj promise, String maker) {
        if (vm.observer() instanceof WaitObserver observer) {
            observer.promiseMade(promise, maker);
        }
        return promise;
    }

    /** {@code then} was called. A handler of errors alone adds no work. */
    static void chained(Vm vm, Obj promise, Obj derived, Value onFulfilled) {
        Obj served =
                vm.promiseInMaking() != null ? vm.promiseInMaking() : PromiseResolution.resolvedBy(vm, onFulfilled);
        Obj waiter = Objects.requireNonNullElse(served, derived);
        report(vm, waiter, promise);
        // Consumers that are only gathered, as by Promise.all, each keep their mark.
        boolean gathersConsumer = served != null && markOf(vm, promise) == Mark.IDLE;
        if (vm.isCallable(onFulfilled) && !gathersConsumer) {
            passOn(vm, promise, waiter, isAtTopLevel(vm, vm.runningFrame()));
        }
    }

    private static void report(Vm vm, Obj waiter, Obj promise) {
        if (vm.observer() instanceof WaitObserver observer) {
            observer.waitsFor(waiter, promise);
        }
    }

    private static void passOn(Vm vm, Obj promise, Obj waiter, boolean isNewWork) {
        if (markOf(vm, waiter) == Mark.RESTARTED) {
            return;
        }
        boolean wasMarked = markOf(vm, promise).isWork();
        if (wasMarked) {
            mark(vm, promise, Mark.NONE);
        }
        if (wasMarked || isNewWork) {
            mark(vm, waiter, Mark.DUE);
        }
    }

    private static Mark markOf(Vm vm, Obj promise) {
        Promise slots = vm.slots(promise, Promise.class);
        return slots == null ? Mark.NONE : slots.mark;
    }

    /** Does nothing to what is not a pending promise. */
    static void mark(Vm vm, Obj promise, Mark mark) {
        Promise slots = vm.slots(promise, Promise.class);
        if (slots == null || slots.state != Promise.State.PENDING || slots.mark == mark) {
            return;
        }
        int change = (mark == Mark.DUE ? 1 : 0) - (slots.mark == Mark.DUE ? 1 : 0);
        vm.edit(promise, Promise.class).mark = mark;
        vm.update(vm.intrinsic(COUNT), Count.class, AccessLog.SLOTS).due += change;
    }

    /** Whether a frame is the entry's top level, or is reached from it through plain functions of its file. */
    private static boolean isAtTopLevel(Vm vm, @Nullable Activation innermost) {
        Activation frame = innermost;
        while (frame != null && frame.isPlainCall() && vm.embedder().isEntry(frame.file())) {
            frame = frame.caller();
        }
        return frame != null && frame.isTopLevel() && vm.embedder().isEntry(frame.file());
    }
}
