package org.loopspec.js.interpret;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Slots;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Op;
import org.loopspec.js.embedding.Job;
import org.loopspec.js.promise.Reaction;
import org.loopspec.js.promise.StartedWork;

/** The slots of an async generator (ECMA-262, 27.6). */
public final class AsyncGenerator implements Slots {
    static final Intrinsic PROTOTYPE = Intrinsic.of("AsyncGenerator.prototype", AsyncGenerator::declare);
    static final FunctionFamily FAMILY = new FunctionFamily("AsyncGeneratorFunction", PROTOTYPE);

    private record Request(Completion completion, Value value, Obj promise) {}

    /** The generator is busy with the first request, if there is one. */
    private final Deque<Request> queue = new ArrayDeque<>();

    /** Where it has yielded; null while it runs or awaits, and once it has ended. */
    private @Nullable Suspension rest;

    private boolean started;

    private static void declare(Declaration d) {
        d.inherits(Intrinsics.ASYNC_ITERATOR_PROTOTYPE);
        d.value("constructor", FAMILY.prototype()).attributes(Property.CONFIGURABLE);
        Completion.declareMethods(d, AsyncGenerator::enqueue);
        d.tag("AsyncGenerator");
    }

    static Obj start(Vm vm, Frame frame) {
        Interpreter.run(vm, frame);
        AsyncGenerator slots = new AsyncGenerator();
        slots.rest = new Suspension(frame);
        return vm.create(vm.prototypeFor(frame.function(), PROTOTYPE), slots);
    }

    private static Value enqueue(Vm vm, Args args, Completion completion) {
        if (vm.slots(args.thisValue(), AsyncGenerator.class) == null) {
            String message = completion.misuse(vm, args.thisValue());
            return vm.rejectedPromise(vm.newError(ErrorType.TYPE_ERROR, message));
        }
        Obj generator = (Obj) args.thisValue();
        Obj promise = vm.newPromise();
        AsyncGenerator slots = vm.edit(generator, AsyncGenerator.class);
        if (slots.rest != null && vm.embedder().isEntry(slots.rest.file()) && !slots.rest.mayIdle()) {
            StartedWork.promisesElement(vm, promise);
        }
        Deque<Request> queue = slots.queue;
        queue.add(new Request(completion, args.get(0), promise));
        if (queue.size() == 1) {
            serve(vm, generator);
        }
        return promise;
    }

    /** Answers requests in turn, until none is left or one has to wait. */
    private static void serve(Vm vm, Obj generator) {
        boolean answered = true;
        while (answered && !vm.require(generator, AsyncGenerator.class).queue.isEmpty()) {
            AsyncGenerator slots = vm.edit(generator, AsyncGenerator.class);
            Request request = slots.queue.element();
            Suspension rest = slots.started || request.completion == Completion.NORMAL ? slots.rest : null;
            slots.rest = null;
            slots.started = true;
            answered = rest == null
                    ? answerAfterEnd(vm, generator, request)
                    : run(vm, rest.thaw(generator), request.completion, request.value);
        }
    }

    /** Goes on after an {@code await}. */
    static void resume(Vm vm, Frame frame, Completion completion, Value value) {
        if (run(vm, frame, completion, value)) {
            serve(vm, requireNonNull(frame.coroutine));
        }
    }

    /** Runs the body, and says whether it has answered the first request. */
    private static boolean run(Vm vm, Frame frame, Completion completion, Value value) {
        Obj generator = requireNonNull(frame.coroutine);
        Value result;
        try {
            result = Interpreter.resume(vm, frame, completion, value);
        } catch (Thrown thrown) {
            return answer(vm, generator, false, thrown.value(), true);
        }
        Op last = frame.instruction().op();
        if (last == Op.YIELD) {
            vm.edit(generator, AsyncGenerator.class).rest = new Suspension(frame);
        }
        return last != Op.AWAIT && answer(vm, generator, true, result, last == Op.RETURN);
    }

    private static boolean answerAfterEnd(Vm vm, Obj generator, Request request) {
        if (request.completion != Completion.RETURN) {
            boolean normal = request.completion == Completion.NORMAL;
            return answer(vm, generator, normal, normal ? Value.UNDEFINED : request.value, true);
        }
        try {
            vm.await(request.value, new AwaitingReturn(generator));
            return false;
        } catch (Thrown thrown) {
            return answer(vm, generator, false, thrown.value(), true);
        }
    }

    /** The standard's AsyncGeneratorCompleteStep. It gives true, for the convenience of its callers. */
    private static boolean answer(Vm vm, Obj generator, boolean normally, Value value, boolean done) {
        // The request stays first while its promise is resolved, so that a getter of "then" finds the generator busy.
        Obj promise = vm.require(generator, AsyncGenerator.class).queue.element().promise;
        if (normally) {
            vm.resolvePromise(promise, vm.iteratorResult(value, done));
        } else {
            vm.rejectPromise(promise, value);
        }
        vm.edit(generator, AsyncGenerator.class).queue.remove();
        return true;
    }

    /** The standard's AsyncGeneratorAwaitReturn. */
    private record AwaitingReturn(Obj generator) implements Reaction {
        @Override
        public void react(Vm vm, boolean fulfilled, Value result) {
            answer(vm, generator, fulfilled, result, true);
            serve(vm, generator);
        }

        @Override
        public Job.Description describe(Vm vm, boolean fulfilled) {
            return new Job.Description(Job.Kind.AWAIT, null);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(generator);
        }
    }

    @Override
    public AsyncGenerator copy() {
        AsyncGenerator copy = new AsyncGenerator();
        copy.queue.addAll(queue);
        copy.rest = rest;
        copy.started = started;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.flag(started);
        tracer.item(rest);
        tracer.integer(queue.size());
        for (Request request : queue) {
            tracer.constant(request.completion);
            tracer.value(request.value);
            tracer.value(request.promise);
        }
    }
}
