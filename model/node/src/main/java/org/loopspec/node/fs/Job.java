package org.loopspec.node.fs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Thrown;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** An operation whose arguments have been checked. */
record Job(Operation operation, Style style, Operands operands) implements Traceable {
    /** Runs it from the start. It gives the values that a callback gets after the error, or throws {@link Thrown}. */
    List<Value> run(Kernel kernel) {
        try {
            return operation.run(kernel, operands);
        } catch (Failure failure) {
            throw kernel.vm.thrown(failure.toError(kernel.vm));
        }
    }

    /** Runs it on the main thread. */
    List<Value> runNow(Vm vm) {
        vm.noteHostEffect();
        return run(new Kernel(vm, style) {
            @Override
            Reply answer(Syscall call) {
                return Races.perform(vm, call, Job.this::title, true);
            }

            @Override
            boolean endTrip() {
                return false;
            }
        });
    }

    @Nullable
    Loan loan(Vm vm) {
        return operands.loan(vm, operation == Operation.READ);
    }

    /** For example "fs.promises.readFile". */
    String title() {
        return (style == Style.PROMISE ? "fs.promises." : "fs.")
                + operation.title
                + (style == Style.SYNC ? "Sync" : "");
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.constant(operation);
        tracer.constant(style);
        operands.trace(tracer);
    }
}
