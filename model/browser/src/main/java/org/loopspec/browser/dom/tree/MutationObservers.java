package org.loopspec.browser.dom.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.events.ObserverCall;
import org.loopspec.browser.dom.events.UiEvents;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;

/** Mutation observers (DOM, 4.3): one flag guards one microtask for all of them. */
public final class MutationObservers {
    private static final Intrinsic AGENT = Intrinsic.of("dom.mutationObservers", d -> d.slots(new Agent()));

    private static final class Agent implements Slots {
        boolean microtaskQueued;
        int created;
        final Set<Obj> pending = new LinkedHashSet<>();
        final Set<Obj> signalSlots = new LinkedHashSet<>();

        @Override
        public Agent copy() {
            Agent copy = new Agent();
            copy.microtaskQueued = microtaskQueued;
            copy.created = created;
            copy.pending.addAll(pending);
            copy.signalSlots.addAll(signalSlots);
            return copy;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.flag(microtaskQueued);
            tracer.integer(created);
            tracer.values(pending);
            tracer.values(signalSlots);
        }
    }

    /** The slots of a {@code MutationObserver}. */
    public static final class State implements Slots {
        private final Value callback;
        private final int rank;
        private final Set<Obj> nodes = new LinkedHashSet<>();
        private final List<Obj> records = new ArrayList<>();

        private State(Value callback, int rank) {
            this.callback = callback;
            this.rank = rank;
        }

        @Override
        public State copy() {
            State copy = new State(callback, rank);
            copy.nodes.addAll(nodes);
            copy.records.addAll(records);
            return copy;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(callback);
            tracer.integer(rank);
            tracer.values(nodes);
            tracer.values(records);
        }
    }

    /** The microtask. Like any other, it runs in the context of the code that queued it. */
    private record Notify(Value context) implements Action {
        @Override
        public void run(Vm vm) {
            vm.inAsyncContext(context, () -> notifyObservers(vm));
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(context);
        }
    }

    private MutationObservers() {}

    public static State create(Vm vm, Value callback) {
        return new State(callback, editAgent(vm).created++);
    }

    public static void observe(Node target, Registration registration) {
        Vm vm = target.vm();
        Obj observer = registration.observer();
        unregister(vm, observer, (node, old) -> old.source().equals(target.object()));
        register(target, registration);
    }

    public static void disconnect(Vm vm, Obj observer) {
        unregister(vm, observer, (node, registration) -> true);
        takeRecords(vm, observer);
    }

    public static List<Obj> takeRecords(Vm vm, Obj observer) {
        List<Obj> records = List.copyOf(vm.require(observer, State.class).records);
        vm.edit(observer, State.class).records.clear();
        return records;
    }

    /** The standard's "queue a mutation record". */
    static void queue(Mutation mutation) {
        Vm vm = mutation.target().vm();
        Map<Obj, Boolean> interested = new LinkedHashMap<>();
        for (Node node : mutation.target().lineage()) {
            for (Registration registration : Registration.on(node)) {
                if (registration.hears(mutation, node)) {
                    interested.merge(
                            registration.observer(),
                            registration.withOldValue().contains(mutation.type()),
                            Boolean::logicalOr);
                }
            }
        }
        for (Map.Entry<Obj, Boolean> entry : interested.entrySet()) {
            vm.edit(entry.getKey(), State.class).records.add(mutation.toRecord(entry.getValue()));
            editAgent(vm).pending.add(entry.getKey());
        }
        if (!interested.isEmpty() || !DomHost.of(vm).deviates(DomHost.Deviation.UNOBSERVED_MUTATION_QUEUES_NOTHING)) {
            queueMicrotask(vm);
        }
    }

    /** Observers of a subtree go on hearing of a node that left it, until they are next notified. */
    static void followRemoved(Node parent, Node removed) {
        for (Node ancestor : parent.lineage()) {
            for (Registration registration : Registration.on(ancestor)) {
                if (registration.subtree()) {
                    register(removed, registration);
                    editAgent(parent.vm()).pending.add(registration.observer());
                    queueMicrotask(parent.vm());
                }
            }
        }
    }

    /** The standard's "signal a slot change". */
    static void signalSlotChange(Node slot) {
        editAgent(slot.vm()).signalSlots.add(slot.object());
        queueMicrotask(slot.vm());
    }

    private static void queueMicrotask(Vm vm) {
        if (!vm.require(vm.intrinsic(AGENT), Agent.class).microtaskQueued) {
            editAgent(vm).microtaskQueued = true;
            Embedding host = Embedding.of(vm);
            host.queueMicrotask(
                    new Task(host.label("mutation observers", Value.UNDEFINED), new Notify(vm.asyncContext())));
        }
    }

    /** The standard's "notify mutation observers". */
    private static void notifyObservers(Vm vm) {
        Agent agent = editAgent(vm);
        List<Obj> observers = new ArrayList<>(agent.pending);
        List<Obj> slots = List.copyOf(agent.signalSlots);
        agent.signalSlots.clear();
        agent.microtaskQueued = false;
        agent.pending.clear();
        if (DomHost.of(vm).deviates(DomHost.Deviation.OBSERVERS_IN_CREATION_ORDER)) {
            observers.sort(Comparator.comparingInt(observer -> vm.require(observer, State.class).rank));
        }
        for (Obj observer : observers) {
            List<Obj> records = takeRecords(vm, observer);
            unregister(
                    vm, observer, (node, registration) -> !registration.source().equals(node));
            if (!records.isEmpty()) {
                new ObserverCall(vm.require(observer, State.class).callback, observer, records).finish(vm);
            }
        }
        for (Obj slot : slots) {
            UiEvents.bubbling(new Node(vm, slot), "slotchange").finish(vm);
        }
    }

    private static void register(Node node, Registration registration) {
        Registration.change(node, list -> list.add(registration));
        node.vm().edit(registration.observer(), State.class).nodes.add(node.object());
    }

    private static void unregister(Vm vm, Obj observer, BiPredicate<Obj, Registration> test) {
        for (Obj object : List.copyOf(vm.require(observer, State.class).nodes)) {
            Node node = new Node(vm, object);
            Predicate<Registration> own =
                    registration -> registration.observer().equals(observer);
            Registration.change(node, list -> list.removeIf(own.and(registration -> test.test(object, registration))));
            if (Registration.on(node).stream().noneMatch(own)) {
                vm.edit(observer, State.class).nodes.remove(object);
            }
        }
    }

    private static Agent editAgent(Vm vm) {
        return vm.edit(vm.intrinsic(AGENT), Agent.class);
    }
}
