package org.loopspec.checker.cause;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.loopspec.Schedule;
import org.loopspec.Wait;
import org.loopspec.checker.replay.ScheduledRun;
import org.loopspec.checker.run.Subject;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.WaitObserver;
import org.loopspec.js.promise.Promise;
import org.loopspec.js.promise.StartedWork;
import org.loopspec.loop.Place;
import org.loopspec.runtime.engine.Embedding;

/** Who waits for whom at the end of a run. */
public final class Waits implements WaitObserver {
    /** A chain that is longer than this is left out from there on. */
    private static final int DEEPEST = 12;

    private static final int WIDEST = 200;

    /** A promise or an async generator that has not settled. */
    private static final class Pending {
        private final Set<Obj> awaited = new LinkedHashSet<>();
        private String what;
        private Place place;
        private boolean isFunction;

        Pending(String what, Place place) {
            this.what = what;
            this.place = place;
        }
    }

    private final Vm vm;
    private final Map<Obj, Pending> pending = new LinkedHashMap<>();
    private int described;

    private Waits(Vm vm) {
        this.vm = vm;
    }

    /**
     * The work that the top level started and that never finished. If there is none, the async functions that never
     * resumed and that nobody waits for.
     */
    public static List<Wait> of(Subject subject, Schedule schedule) {
        Waits waits = ScheduledRun.observed(subject, schedule, Waits::new);
        return waits.described(waits.roots(), List.of());
    }

    private List<Obj> roots() {
        List<Obj> due = pending.keySet().stream()
                .filter(promise -> StartedWork.isDue(vm, promise))
                .toList();
        if (!due.isEmpty()) {
            return due;
        }
        Set<Obj> awaited = new HashSet<>();
        Deque<Obj> ahead = new ArrayDeque<>();
        pending.values().stream().filter(entry -> entry.isFunction).forEach(entry -> ahead.addAll(entry.awaited));
        while (!ahead.isEmpty()) {
            Pending entry = pending.get(ahead.peek());
            if (awaited.add(ahead.remove()) && entry != null) {
                ahead.addAll(entry.awaited);
            }
        }
        return pending.entrySet().stream()
                .filter(entry ->
                        entry.getValue().isFunction && entry.getValue().place.isKnown())
                .map(Map.Entry::getKey)
                .filter(function -> !awaited.contains(function))
                .toList();
    }

    /** What has no line of the program is passed over, and equal waits are counted. */
    private List<Wait> described(Collection<Obj> promises, List<Obj> waiters) {
        Map<Wait, Integer> counts = new LinkedHashMap<>();
        for (Obj promise : promises) {
            Pending entry = pending.get(promise);
            if (entry == null || waiters.size() > DEEPEST || described++ > WIDEST * DEEPEST) {
                continue;
            }
            boolean closesCycle = waiters.contains(promise);
            List<Wait> awaited = closesCycle
                    ? List.of()
                    : described(
                            entry.awaited,
                            Stream.concat(waiters.stream(), Stream.of(promise)).toList());
            List<Wait> waits = entry.place.isKnown()
                    ? List.of(new Wait(entry.what, entry.place, entry.isFunction, awaited, 1, closesCycle))
                    : awaited;
            waits.forEach(wait -> counts.merge(counted(wait, 1), wait.count(), Integer::sum));
        }
        return counts.entrySet().stream()
                .map(entry -> counted(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static Wait counted(Wait wait, int count) {
        return new Wait(wait.what(), wait.place(), wait.isFunction(), wait.awaited(), count, wait.closesCycle());
    }

    private Pending entry(Obj promise, String what) {
        return pending.computeIfAbsent(
                promise, unused -> new Pending(what, Embedding.of(vm).place()));
    }

    @Override
    public void promiseMade(Obj promise, String maker) {
        entry(promise, maker);
    }

    @Override
    public void waitsFor(Obj waiter, Obj promise) {
        Promise slots = vm.slots(waiter, Promise.class);
        if (slots == null || slots.state() == Promise.State.PENDING) {
            entry(waiter, "then").awaited.add(promise);
        }
    }

    @Override
    public void awaitSuspended(Obj coroutine, Site site) {
        Pending entry = entry(coroutine, "");
        entry.isFunction = true;
        entry.place = Embedding.of(vm).place();
        entry.what =
                vm.runsTopLevel() ? "the top level" : site.function().isEmpty() ? "an async function" : site.function();
    }

    @Override
    public void awaitResumed(Obj coroutine) {
        pending.remove(coroutine);
    }

    @Override
    public void promiseSettled(Obj promise, boolean fulfilled, Value result) {
        pending.remove(promise);
    }
}
