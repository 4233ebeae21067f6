package org.loopspec.node.fs;

import io.vavr.collection.Vector;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ArrayBufferSlots;
import org.loopspec.js.stop.NotModelled;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.node.system.NodeHost;
import org.loopspec.node.system.ThreadPool;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Async;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.FileObserver;
import org.loopspec.runtime.engine.Task;

/**
 * An asynchronous operation under way. Its progress is the replies that it has had: to go on, it is run again from
 * the start against them, until it asks for something new. So one piece of code serves all three styles.
 *
 * @param receiver the callback, or the promise
 * @param origin the call that started it
 * @param next the call that the current trip has yet to make, which follows from the rest
 * @param nextIsWholeTrip whether the trip is known to make no other call
 */
record AsyncOperation(
        FileJob job,
        Obj receiver,
        Label origin,
        Vector<Reply> replies,

        @Untraced("the job and its replies decide it") @Nullable
        Syscall next,

        @Untraced("the job and its replies decide it") boolean nextIsWholeTrip)
        implements Slots {
    /**
     * The end of a trip.
     *
     * @param onlyReads whether only a write can race with its operation, which follows from that operation's job
     */
    record TripEnd(
            Obj operation,
            Value context,
            @Untraced("the job of the operation decides it") boolean onlyReads) implements Action {
        @Override
        public void run(Vm vm) {
            try {
                Async.inContext(vm, context, () -> endTrip(vm, operation));
            } catch (NotModelled stop) {
                Place started =
                        vm.require(operation, AsyncOperation.class).origin.place();
                throw stop.locate(new org.loopspec.js.Site("", started.file(), started.line(), 1));
            }
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(operation);
            tracer.value(context);
        }
    }

    /** The operation has used up its replies, and wants to make a call or, with null, to call back. */
    private static final class Pause extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final transient @Nullable Syscall call;
        private final boolean isWholeTrip;

        Pause(@Nullable Syscall call, boolean isWholeTrip) {
            super(null, null, false, false);
            this.call = call;
            this.isWholeTrip = isWholeTrip;
        }
    }

    static void start(Vm vm, FileJob job, Obj receiver) {
        Label origin = Embedding.of(vm).label(job.title(), Value.UNDEFINED).about(shortened(vm, job.argument()));
        AsyncOperation operation = new AsyncOperation(job, receiver, origin, Vector.empty(), null, false);
        for (Loan loan : job.loans(vm)) {
            ArrayBufferSlots.lend(vm, loan.buffer(), Races::beforeAccess);
        }
        Obj object = vm.create(null, operation);
        if (vm.observer() instanceof FileObserver observer) {
            observer.operationStarted(object);
        }
        operation.proceed(vm, object);
    }

    /** A path from the program's folder, if it is under it. */
    private static String shortened(Vm vm, String argument) {
        String folder = Embedding.of(vm).setup().workingFolder().toString();
        return argument.equals(folder)
                ? "."
                : argument.startsWith(folder.concat("/")) ? argument.substring(folder.length() + 1) : argument;
    }

    /** Makes the next call of the current trip. While it does, the operation is nobody's rival. */
    static void advance(Vm vm, Obj object) {
        AsyncOperation before = vm.require(object, AsyncOperation.class);
        vm.setSlots(
                object, new AsyncOperation(before.job, before.receiver, before.origin, before.replies, null, false));
        AsyncOperation operation = before.after(
                Races.perform(vm, Objects.requireNonNull(before.next), () -> before.label(before.next), object));
        if (before.nextIsWholeTrip) {
            // A replay would only find that the trip is over, and unwinding it takes a quarter of a search of I/O.
            vm.setSlots(object, operation);
            return;
        }
        try {
            operation.replay(vm);
        } catch (Pause pause) {
            vm.setSlots(object, operation.wanting(vm, pause));
        }
    }

    private static void endTrip(Vm vm, Obj object) {
        AsyncOperation operation = vm.require(object, AsyncOperation.class);
        while (operation.next != null) {
            advance(vm, object);
            operation = vm.require(object, AsyncOperation.class);
        }
        operation
                .after(new Reply.Delivered(
                        operation.job instanceof ModuleJob job && job.operands().isAborted(vm)))
                .proceed(vm, object);
    }

    private void proceed(Vm vm, Obj object) {
        List<Value> results;
        try {
            results = replay(vm);
        } catch (Pause pause) {
            vm.setSlots(object, wanting(vm, pause));
            Task tripEnd = new Task(label(pause.call), new TripEnd(object, vm.asyncContext(), onlyReads(vm)));
            ThreadPool.submit(vm, tripEnd, ThreadPool.QUICK_MICROS);
            return;
        } catch (Thrown thrown) {
            end(vm);
            job.fail(vm, receiver, thrown.value());
            return;
        }
        end(vm);
        job.succeed(vm, receiver, results);
    }

    private boolean onlyReads(Vm vm) {
        return job instanceof ModuleJob whole && whole.onlyReads(vm);
    }

    private List<Value> replay(Vm vm) {
        Iterator<Reply> given = replies.iterator();
        return job.run(new Kernel(vm, job.style()) {
            @Override
            Reply answer(Syscall call, boolean isWholeTrip) {
                if (!given.hasNext()) {
                    throw new Pause(call, isWholeTrip);
                }
                return given.next();
            }

            @Override
            boolean endTrip() {
                if (!given.hasNext()) {
                    throw new Pause(null, false);
                }
                return ((Reply.Delivered) given.next()).aborted();
            }
        });
    }

    /** The program's memory that the current trip has yet to use. One job of Node 26 opens a file and writes it. */
    List<Loan> loans(Vm vm) {
        boolean isAhead = next != null
                && (next.name().equals("open")
                        ? vm.engine().since(26)
                        : next.name().equals("read") || next.writes());
        return isAhead ? job.loans(vm) : List.of();
    }

    /**
     * Node's promise passes through a few async functions first. Those jobs can be seen only if the drain after a trip
     * begins with others, which a throw has left behind.
     */
    private void end(Vm vm) {
        for (Loan loan : job.loans(vm)) {
            ArrayBufferSlots.takeBack(vm, loan.buffer());
        }
        if (!(job instanceof ModuleJob imitated) || job.style() != Style.PROMISE) {
            return;
        }
        if (replies.isEmpty() && (imitated.operation() == Operation.APPEND_FILE || imitated.operands().file != null)) {
            throw vm.notModelled(job.title() + " that ends before its first trip");
        }
        if (!replies.isEmpty() && NodeHost.loop(vm).hasMicrotasks()) {
            throw vm.notModelled("the end of " + job.title() + " among the microtasks that a throw left behind");
        }
    }

    private Label label(@Nullable Syscall call) {
        boolean isPart = call != null && job.takesSeveralTrips();
        return call != null && isPart
                ? new Label(origin.kind() + "'s " + call.name(), "", origin.place(), origin.argument(), origin.caller())
                : origin;
    }

    private AsyncOperation after(Reply reply) {
        return new AsyncOperation(job, receiver, origin, replies.append(reply), null, false);
    }

    private AsyncOperation wanting(Vm vm, Pause pause) {
        Races.announce(vm, pause.call, replies.isEmpty());
        return new AsyncOperation(job, receiver, origin, replies, pause.call, pause.isWholeTrip);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.item(job);
        tracer.value(receiver);
        tracer.items(replies);
    }
}
