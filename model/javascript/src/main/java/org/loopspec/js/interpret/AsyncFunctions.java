package org.loopspec.js.interpret;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Op;
import org.loopspec.js.promise.StartedWork;

/** Runs async functions (ECMA-262, 27.7). A call's promise stands for it as a coroutine. */
final class AsyncFunctions {
    static final FunctionFamily FAMILY = new FunctionFamily("AsyncFunction", null);

    private AsyncFunctions() {}

    static Obj start(Vm vm, Frame frame) {
        Obj promise = vm.newPromise();
        frame.coroutine = promise;
        StartedWork.called(vm, promise, frame);
        resume(vm, frame, null, Value.UNDEFINED);
        return promise;
    }

    static void resume(Vm vm, Frame frame, @Nullable Completion completion, Value value) {
        Obj promise = Objects.requireNonNull(frame.coroutine);
        Value result;
        try {
            result = Interpreter.resume(vm, frame, completion, value);
        } catch (Thrown thrown) {
            vm.rejectPromise(promise, thrown.value());
            return;
        }
        if (frame.instruction().op() == Op.RETURN) {
            if (completion == null && !(result instanceof Obj)) {
                StartedWork.neverWaited(vm, promise);
            }
            vm.resolvePromise(promise, result);
        }
    }
}
