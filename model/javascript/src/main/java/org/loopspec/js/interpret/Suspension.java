package org.loopspec.js.interpret;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.AwaitKind;
import org.loopspec.js.code.Body;
import org.loopspec.js.code.Op;
import org.loopspec.js.promise.StartedWork;

/** A frame that has stopped at an {@code await} or a {@code yield}: immutable, and with its live registers only. */
public final class Suspension implements Traceable {
    @Untraced("it is the slots of the function")
    private final Closure closure;

    private final Obj function;
    private final int address;
    private final Value[] saved;

    Suspension(Frame frame) {
        closure = frame.closure;
        function = frame.function();
        address = frame.address;
        saved = frame.values(closure.code.body().liveAt(address));
    }

    /** Runs a module's function until it has made the module's own functions. */
    public static Suspension ofModule(Vm vm, Obj function) {
        Frame frame = new Frame(vm.require(function, Closure.class), function, Value.UNDEFINED, Frame.NO_VALUES);
        Interpreter.run(vm, frame);
        return new Suspension(frame);
    }

    /** Runs the rest of a module that does not await. */
    public void finish(Vm vm) {
        Interpreter.resume(vm, thaw(null), Completion.NORMAL, Value.UNDEFINED);
    }

    /** Starts the rest of a module that awaits, and gives the promise of its end. */
    public Obj finishLater(Vm vm) {
        Obj promise = vm.newPromise();
        StartedWork.moduleStarted(vm, promise, closure.code.source.file());
        AsyncFunctions.resume(vm, thaw(promise), Completion.NORMAL, Value.UNDEFINED);
        return promise;
    }

    Frame thaw(@Nullable Obj coroutine) {
        Frame frame = new Frame(closure, function, Value.UNDEFINED, Frame.NO_VALUES);
        int[] live = closure.code.body().liveAt(address);
        for (int i = 0; i < live.length; i++) {
            frame.registers[live[i]] = saved[i];
        }
        frame.address = address;
        frame.coroutine = coroutine;
        return frame;
    }

    String file() {
        return closure.code.source.file();
    }

    /** Whether its function has a loop that waits for items, or passes on those of another iterator. */
    boolean mayIdle() {
        Body body = closure.code.body();
        return body.awaitKinds(closure.code.signature).containsValue(AwaitKind.IDLE)
                || Arrays.stream(body.instructions).anyMatch(in -> in.op() == Op.ITERATOR && in.n() != 0);
    }

    Site site() {
        return closure.code.site(closure.code.body().instructions[address].position());
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(function);
        tracer.integer(address);
        tracer.values(saved);
    }
}
