package org.loopspec.js.promise;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.loopspec.js.Activation;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.AwaitKind;
import org.loopspec.js.embedding.WaitObserver;

/**
 * Follows the work that a program's top level has started: its async calls and {@code then} chains, and the async calls
 * that those make. If some is left when the host has nothing more to do, the program hangs.
 *
 * <p>The promise of such work has a {@link WorkMark}. When something waits for that promise, the mark moves to the promise
 * of the waiter, so the loser of a race has none.
 */
public final class StartedWork {
    private static final int LONGEST_CIRCLE = 32;

    private StartedWork() {}

    /** Whether any of it has yet to finish, consumers that idle apart. */
    public static boolean isUnfinished(Vm vm) {
        return WorkMark.isAnyDue(vm);
    }

    /** Whether a promise stands for work that has yet to finish. */
    public static boolean isDue(Vm vm, Obj promise) {
        return WorkMark.of(vm, promise).isCounted()
                && !(OptionalWaits.isOptional(vm, promise) && WorkMark.hasAnyFinished(vm));
    }

    /** The async function of this frame is about to run, and will settle this promise. */
    public static void called(Vm vm, Obj promise, Activation callee) {
        Activation caller = vm.runningFrame();
        Obj coroutine = caller == null ? null : caller.coroutine();
        WorkMark above = coroutine == null ? WorkMark.NONE : WorkMark.of(vm, coroutine);
        if (caller != null && coroutine != null && above == WorkMark.DUE && callee.restarts(caller)) {
            WorkMark.RESTARTED.put(vm, coroutine);
            WorkMark.DUE.put(vm, promise);
        } else if (caller != null && above != WorkMark.NONE && caller.awaitsCall()) {
            ofAwaitedCall(above, caller).put(vm, promise);
        } else if (isCalledByWork(vm, callee)) {
            // A call that can settle the promise whose executor makes it counts as part of that promise.
            boolean isPart = vm.promiseInMaking() != null && caller != null && callee.mayCallBackInto(vm, caller);
            (isPart ? WorkMark.PART : WorkMark.DUE).put(vm, promise);
        }
    }

    /** An async function has returned without ever waiting, so it was no work. */
    public static void neverWaited(Vm vm, Obj promise) {
        WorkMark.NONE.put(vm, promise);
    }

    /** A promise is for the next element of a sequence that waits for no outside items, such as an array. */
    public static void promisesElement(Vm vm, Obj promise) {
        WorkMark.ELEMENT.put(vm, promise);
    }

    private static WorkMark ofAwaitedCall(WorkMark above, Activation caller) {
        return switch (above) {
            case DUE ->
                switch (caller.nextAwait()) {
                    case IDLE -> WorkMark.FETCHING;
                    case LAST -> WorkMark.DUE;
                    case LOCK, OTHER -> WorkMark.PART;
                };
            case FETCHING -> caller.nextAwait() == AwaitKind.LOCK ? WorkMark.PART : WorkMark.FETCHING;
            default -> WorkMark.PART;
        };
    }

    /** The top level of a module that awaits is about to run, and will settle this promise. */
    public static void moduleStarted(Vm vm, Obj promise, String file) {
        if (vm.embedder().isEntry(file)) {
            WorkMark.DUE.put(vm, promise);
        }
    }

    /** The coroutine of this frame awaits a value. */
    public static void awaits(Vm vm, Obj coroutine, Activation frame, Value awaited) {
        if (awaited instanceof Obj promise) {
            report(vm, coroutine, promise);
            if (isIdle(vm, promise) && WorkMark.of(vm, coroutine).isWork() && frame.nextAwait() == AwaitKind.LAST) {
                // All that is left of this work is the consumer, which keeps its mark.
                WorkMark.IDLE.put(vm, coroutine);
            } else {
                passOn(vm, promise, coroutine, false);
            }
            OptionalWaits.follow(vm, promise, coroutine);
        }
        WorkMark mark = WorkMark.of(vm, coroutine);
        if (mark == WorkMark.DUE
                && frame.nextAwait() == AwaitKind.IDLE
                && WorkMark.of(vm, awaited) != WorkMark.ELEMENT) {
            WorkMark.IDLE.put(vm, coroutine);
        } else if (mark == WorkMark.FETCHING && frame.nextAwait() == AwaitKind.LOCK) {
            WorkMark.BLOCKED.put(vm, coroutine);
        }
    }

    public static void resumes(Vm vm, Obj coroutine) {
        WorkMark mark = WorkMark.of(vm, coroutine);
        if (mark == WorkMark.IDLE || mark == WorkMark.BLOCKED) {
            (mark == WorkMark.IDLE ? WorkMark.DUE : WorkMark.FETCHING).put(vm, coroutine);
        }
    }

    /** A promise is about to settle. */
    static void settles(Vm vm, Obj promise, Promise slots) {
        if (slots.mark == WorkMark.DUE) {
            WorkMark.noteFinished(vm);
        }
        if (slots.isOptional) {
            OptionalWaits.set(vm, promise, false);
        }
        WorkMark.NONE.put(vm, promise);
    }

    /** Tells the observer, if there is one, of a new promise, and gives it back. */
    static Obj made(Vm vm, Obj promise, String maker) {
        if (vm.observer() instanceof WaitObserver observer) {
            observer.promiseMade(promise, maker);
        }
        return promise;
    }

    /** {@code then} was called. */
    static void chained(Vm vm, Obj promise, ThenReaction reaction) {
        Obj derived = reaction.derived().promise();
        Obj served = reaction.served();
        Value onFulfilled = reaction.onFulfilled();
        report(vm, Objects.requireNonNullElse(served, derived), promise);
        if (OptionalWaits.isOptional(vm, promise)) {
            reaction.waiter(vm).ifPresent(waiter -> OptionalWaits.mayNeverSettle(vm, waiter));
        }
        if (onFulfilled == null) {
            follow(vm, promise, derived);
        } else if (served != null) {
            serve(vm, promise, served);
        } else if (PromiseBuiltins.cleansUp(vm, reaction)) {
            if (WorkMark.of(vm, promise) == WorkMark.NONE && isAtTopLevel(vm)) {
                WorkMark.DUE.put(vm, promise);
            }
            follow(vm, promise, derived);
        } else {
            extend(vm, promise, derived, onFulfilled);
        }
    }

    /** A handler of errors, or one that cleans up, adds no work. */
    private static void follow(Vm vm, Obj source, Obj derived) {
        if (WorkMark.of(vm, source) != WorkMark.NONE && vm.isPromise(derived)) {
            WorkMark.FOLLOWER.put(vm, derived);
            vm.edit(derived, Promise.class).source = holderOfMark(vm, source);
        }
    }

    /** A promise helps to settle another. Consumers that are only gathered, as by {@code Promise.all}, keep their marks. */
    private static void serve(Vm vm, Obj promise, Obj served) {
        if (vm.engine().awaitWrapsPromises()
                && WorkMark.of(vm, promise) == WorkMark.PART
                && waitsFor(vm, promise, served)) {
            // Such an await joins its promise a job later, and only now is the circle closed.
            WorkMark.DUE.put(vm, promise);
        } else if (!isIdle(vm, promise)) {
            passOn(vm, promise, served, isAtTopLevel(vm));
            if (WorkMark.of(vm, promise) == WorkMark.NONE && WorkMark.of(vm, served) == WorkMark.DUE) {
                WorkMark.PART.put(vm, promise);
            }
        } else if (isAdopting(vm, served) && WorkMark.of(vm, served) == WorkMark.DUE) {
            WorkMark.NONE.put(vm, served);
        } else if (WorkMark.of(vm, served) == WorkMark.NONE) {
            WorkMark.IDLE.put(vm, served);
        }
    }

    private static void extend(Vm vm, Obj promise, Obj derived, Value handler) {
        boolean isNewWork = isAtTopLevel(vm);
        boolean wasWork = WorkMark.of(vm, holderOfMark(vm, promise)).isWork();
        if (!isNewWork && !wasWork) {
            return;
        }
        Activation frame = vm.runningFrame();
        if (frame != null && frame.isRepeatedBy(vm, handler)) {
            // A consumer that loops through then.
            WorkMark.PART.put(vm, derived);
        }
        // A handler that resolves another promise may be one side of a race.
        Obj waiter = wasWork ? OptionalWaits.resolvedBy(vm, handler).findAny().orElse(derived) : derived;
        passOn(vm, promise, waiter, isNewWork);
    }

    /** Whether a promise has been resolved with another, and so waits for that alone. */
    static boolean isAdopting(Vm vm, Obj promise) {
        Promise slots = vm.slots(promise, Promise.class);
        return slots != null && slots.round > 0;
    }

    private static boolean isIdle(Vm vm, Obj promise) {
        return WorkMark.of(vm, holderOfMark(vm, promise)) == WorkMark.IDLE;
    }

    private static Obj holderOfMark(Vm vm, Obj promise) {
        Promise slots = vm.slots(promise, Promise.class);
        Obj source = slots == null || slots.mark != WorkMark.FOLLOWER ? null : slots.source;
        return Objects.requireNonNullElse(source, promise);
    }

    private static void report(Vm vm, Obj waiter, Obj promise) {
        if (vm.observer() instanceof WaitObserver observer) {
            observer.waitsFor(waiter, promise);
        }
    }

    private static void passOn(Vm vm, Obj promise, Obj waiter, boolean isNewWork) {
        WorkMark above = WorkMark.of(vm, waiter);
        Obj holder = holderOfMark(vm, promise);
        boolean wasWork = WorkMark.of(vm, holder).isWork();
        if (above == WorkMark.RESTARTED || !(wasWork || isNewWork)) {
            return;
        }
        if (wasWork && above == WorkMark.PART && waitsFor(vm, holder, waiter)) {
            // They wait for each other, and one of them must keep the mark.
            return;
        }
        if (wasWork) {
            WorkMark.PART.put(vm, holder);
            WorkMark.PART.put(vm, promise);
        }
        if (above == WorkMark.NONE || above == WorkMark.FOLLOWER || above == WorkMark.IDLE) {
            WorkMark.DUE.put(vm, waiter);
        }
    }

    /** Whether a promise is among the nearest that wait for another, directly or not. */
    private static boolean waitsFor(Vm vm, Obj waiter, Obj promise) {
        List<Obj> found = new ArrayList<>(List.of(promise));
        for (int i = 0; i < Math.min(found.size(), LONGEST_CIRCLE); i++) {
            Promise slots = vm.slots(found.get(i), Promise.class);
            for (Promise.Waiting entry = slots == null ? null : slots.waiting; entry != null; entry = entry.earlier()) {
                Obj served = entry.reaction() instanceof ThenReaction then ? then.served() : null;
                Optional.ofNullable(served).ifPresent(found::add);
                entry.reaction().waiter(vm).ifPresent(found::add);
            }
        }
        return found.contains(waiter);
    }

    /** Whether the entry's top level is running, directly or through plain functions of its file. */
    private static boolean isAtTopLevel(Vm vm) {
        Activation frame = vm.runningFrame();
        while (frame != null && frame.isPlainCall() && vm.embedder().isEntry(frame.file())) {
            frame = frame.caller();
        }
        return frame != null && frame.isTopLevel() && vm.embedder().isEntry(frame.file());
    }

    /** Whether the entry's top level, or work that it started, makes a call through functions of the entry's file. */
    private static boolean isCalledByWork(Vm vm, Activation callee) {
        Activation frame = vm.runningFrame();
        // The host's own code, such as emit(), may stand between the program and its function.
        while (frame != null && Site.isHost(frame.file()) && vm.embedder().isEntry(callee.file())) {
            frame = frame.caller();
        }
        Activation outermost = callee;
        for (; frame != null && vm.embedder().isEntry(frame.file()); frame = frame.caller()) {
            Obj coroutine = frame.coroutine();
            if (frame.isTopLevel() || coroutine != null) {
                return coroutine == null || WorkMark.of(vm, coroutine) != WorkMark.NONE;
            }
            outermost = frame;
        }
        Obj handled = vm.promiseInHandling();
        return frame == null
                && handled != null
                && vm.embedder().isEntry(outermost.file())
                && WorkMark.of(vm, handled) != WorkMark.NONE;
    }
}
