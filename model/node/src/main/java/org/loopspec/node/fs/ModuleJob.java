package org.loopspec.node.fs;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.js.ErrorStack;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** An operation of the built-in module. */
record ModuleJob(Operation operation, Style style, Operands operands) implements FileJob {
    @Override
    public List<Value> perform(Kernel kernel) {
        return operation.run(kernel, operands);
    }

    @Override
    public List<Loan> loans(Vm vm) {
        Loan loan = operands.loan(vm, operation == Operation.READ);
        return loan == null ? List.of() : List.of(loan);
    }

    @Override
    public String title() {
        if (style == Style.PROMISE && operands.file != null) {
            return "filehandle."
                    .concat(operation.takesDescriptor() ? operation.title.replaceFirst("^f", "") : operation.title);
        }
        return (style == Style.PROMISE ? "fs.promises." : "fs.")
                + operation.title
                + (style == Style.SYNC ? "Sync" : "");
    }

    @Override
    public String argument() {
        return operands.buffer instanceof Str text ? text.text().strip() : operands.path;
    }

    @Override
    public boolean takesSeveralTrips() {
        return operation.takesSeveralTrips();
    }

    /** Whether it reads a whole file, through a descriptor of its own. */
    boolean onlyReads(Vm vm) {
        return operation == Operation.READ_FILE
                && operands.file == null
                && Descriptors.NONE_IS_STALE.holds(vm)
                && !operands.flags.has(Flags.O_CREAT | Flags.O_TRUNC);
    }

    @Override
    public void succeed(Vm vm, Obj receiver, List<Value> results) {
        if (style == Style.PROMISE) {
            vm.resolvePromise(receiver, operation.resolution(vm, results));
        } else {
            List<Value> arguments = new ArrayList<>(results);
            if (operation != Operation.EXISTS) {
                arguments.add(0, Value.NULL);
            }
            vm.call(receiver, Value.UNDEFINED, arguments.toArray(new Value[0]));
        }
    }

    @Override
    public void fail(Vm vm, Obj receiver, Value error) {
        if (style == Style.PROMISE) {
            vm.rejectPromise(receiver, error);
            return;
        }
        if (error instanceof Obj object && vm.hasOwn(object, Str.of("syscall"))) {
            ErrorStack.leaveBare(vm, object);
        }
        if (operation == Operation.READ || operation == Operation.WRITE) {
            vm.call(receiver, Value.UNDEFINED, error, Num.of(0), operands.buffer);
        } else {
            vm.call(receiver, Value.UNDEFINED, error);
        }
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.constant(operation);
        tracer.constant(style);
        operands.trace(tracer);
    }
}
