package org.loopspec.node.worker;

import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Agents;
import org.loopspec.node.system.NodeHost;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;

/**
 * The worker threads that have not ended. They all use the one heap, but each has built-in objects, and so globals,
 * modules and a {@code process}, of its own.
 *
 * @param lastId the id that was last given out
 */
public record Threads(TreeMap<Integer, Worker> running, int lastId) implements Slots {
    private static final Intrinsic TABLE =
            Intrinsic.of("shared.threads", d -> d.slots(new Threads(TreeMap.empty(), 0)));

    /** How the names begin of the built-in objects that stand for the machine, which all threads share. */
    private static final List<String> SHARED =
            List.of("shared.", "fs.", "net.", "pool.", "clock.", "crypto.draws", "host.draws", "host.standIns");

    /** An embedder that can start a worker's program. */
    public interface Host {
        /** Sets up the running thread's globals and library. */
        void prepareThread();

        /** Runs a file as the thread's main module or, if there is a text, that in its place. */
        void runMain(String file, @Nullable String text);
    }

    /**
     * One worker.
     *
     * @param news the data of the port at which its parent hears that it has ended
     * @param ports the data of the ports that it has
     * @param builtins its changes to the built-in objects, while another thread runs; null until it starts
     */
    record Worker(
            int parent,
            Obj news,
            Vector<Obj> ports,
            @Nullable Obj builtins) implements Traceable {
        @Override
        public void trace(Tracer tracer) {
            tracer.integer(parent);
            tracer.value(news);
            tracer.values(ports);
            tracer.value(builtins);
        }
    }

    /** The id of the running thread. */
    public static int current(Vm vm) {
        return NodeHost.loop(vm).agent();
    }

    public static boolean isMain(Vm vm) {
        return vm.isPristine(TABLE) || current(vm) == Agents.MAIN;
    }

    /** Does something with a worker's built-in objects in place. Between steps they are the main thread's. */
    public static <T> T inWorker(Vm vm, int id, Supplier<T> work) {
        Obj mains = vm.exchangeBuiltins(of(vm).running.get(id).get().builtins, Threads::isOwn);
        T result = work.get();
        Obj own = vm.exchangeBuiltins(mains, Threads::isOwn);
        change(vm, id, worker -> new Worker(worker.parent, worker.news, worker.ports, own));
        return result;
    }

    private static boolean isOwn(String name) {
        return SHARED.stream().noneMatch(name::startsWith);
    }

    /** Does something that another thread can see: at once, unless one of them could get in first. */
    static void publish(Vm vm, String what, Action effect) {
        if (NodeHost.loop(vm).isAlone()) {
            effect.run(vm);
        } else {
            NodeHost.loop(vm).send(new Task(Embedding.of(vm).label(what, Value.UNDEFINED), effect));
        }
    }

    static int nextId(Vm vm) {
        Threads threads = of(vm);
        vm.setSlots(vm.intrinsic(TABLE), new Threads(threads.running, threads.lastId + 1));
        return threads.lastId + 1;
    }

    /** The worker has the given port from the start. */
    static void add(Vm vm, int id, Obj news, Obj port) {
        set(vm, of(vm).running.put(id, new Worker(current(vm), news, Vector.of(port), null)));
    }

    /** Notes that the running thread has, or no longer has, a port. */
    static void setOwns(Vm vm, Obj port, boolean owns) {
        if (!isMain(vm)) {
            change(vm, current(vm), worker -> {
                Vector<Obj> others = worker.ports.remove(port);
                return new Worker(worker.parent, worker.news, owns ? others.append(port) : others, worker.builtins);
            });
        }
    }

    /** Whether the port is the running thread's. */
    static boolean owns(Vm vm, Port port) {
        int owner = of(vm).running
                .find(thread -> thread._2.ports.contains(port.data()))
                .map(thread -> thread._1)
                .getOrElse(Agents.MAIN);
        return port.state().owner != null && owner == current(vm);
    }

    /** Stops a worker, unless it has ended. One that has yet to start ends with 0. */
    static void terminate(Vm vm, int id) {
        for (Worker worker : of(vm).running.get(id)) {
            NodeHost.loop(vm).terminate(id);
            ended(vm, id, worker.builtins == null ? 0 : 1);
        }
    }

    /** Stops the worker's own workers, closes its ports, and tells its parent. */
    public static void ended(Vm vm, int id, int status) {
        Worker worker = of(vm).running.get(id).get();
        of(vm).running.filterValues(child -> child.parent == id).keySet().forEach(child -> terminate(vm, child));
        set(vm, of(vm).running.remove(id));
        worker.ports.forEach(port -> new Port(vm, port).discard());
        new Port(vm, worker.news)
                .receive(new PortData.Message(vm.newArray(Num.of(id), Num.of(status)), Vector.empty()));
    }

    private static Threads of(Vm vm) {
        return vm.require(vm.intrinsic(TABLE), Threads.class);
    }

    private static void change(Vm vm, int id, UnaryOperator<Worker> change) {
        set(vm, of(vm).running.put(id, change.apply(of(vm).running.get(id).get())));
    }

    private static void set(Vm vm, TreeMap<Integer, Worker> running) {
        vm.setSlots(vm.intrinsic(TABLE), new Threads(running, of(vm).lastId));
    }

    @Override
    public void trace(Tracer tracer) {
        running.keySet().forEach(tracer::integer);
        tracer.items(running.values());
        tracer.integer(lastId);
    }
}
