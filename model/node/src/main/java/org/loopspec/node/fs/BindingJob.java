package org.loopspec.node.fs;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.js.BigInt;
import org.loopspec.js.ErrorStack;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.BufferView;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.node.library.AsyncWrap;
import org.loopspec.runtime.web.text.Utf8;

/** One call of a function of the binding, with paths as strings and descriptors as what {@link Descriptors} gave. */
record BindingJob(BindingFunction function, Style style, List<Value> arguments) implements FileJob {
    Value at(int position) {
        return arguments.get(position);
    }

    String text(int position) {
        return at(position).toString();
    }

    /** A number, or 0 for anything else. */
    long number(int position) {
        return at(position) instanceof Num number ? (long) number.value() : 0;
    }

    boolean flag(int position) {
        return at(position).equals(Value.TRUE);
    }

    /** A position in a file, which is the current one unless it is a whole number. */
    long position(int position) {
        long given = at(position) instanceof BigInt big
                ? big.value().longValue()
                : at(position) instanceof Num number && number.value() % 1 == 0 ? number(position) : -1;
        return Math.max(OpenFile.CURRENT, given);
    }

    /** The open file of a call that the standard streams do not take. */
    Obj file(Vm vm) {
        if (at(0) instanceof Obj file) {
            return file;
        }
        throw vm.notModelled(title() + " of a standard stream");
    }

    /** A name or a path, in the encoding at a position. */
    Value encoded(Vm vm, Value name, int position) {
        byte[] bytes = Utf8.encode(name.toString());
        return at(position).equals(Str.of("buffer"))
                ? Buffers.create(vm, bytes)
                : Str.of(Encoding.given(at(position)).decode(bytes));
    }

    @Override
    public String title() {
        return (style == Style.PROMISE ? "fs.promises." : "fs.")
                + function.title()
                + (style == Style.SYNC ? "Sync" : "");
    }

    @Override
    public String argument() {
        return arguments.stream()
                .filter(Str.class::isInstance)
                .findFirst()
                .map(Value::toString)
                .orElse("");
    }

    @Override
    public List<Value> perform(Kernel kernel) {
        Value result = function.body().apply(kernel, this);
        return result.isUndefined() ? List.of() : List.of(result);
    }

    /** The views that the function's signature marks come last among the arguments. */
    List<Value> views() {
        return arguments.subList(function.signature().length(), arguments.size());
    }

    @Override
    public List<Loan> loans(Vm vm) {
        List<Loan> loans = new ArrayList<>();
        for (Value value : views()) {
            BufferView view = vm.require((Obj) value, BufferView.class);
            loans.add(new Loan(
                    view.buffer(),
                    view.byteOffset(),
                    view.byteLength(),
                    function.title().startsWith("read")));
        }
        return loans;
    }

    @Override
    public boolean takesSeveralTrips() {
        return false;
    }

    @Override
    public void succeed(Vm vm, Obj receiver, List<Value> results) {
        if (style == Style.PROMISE) {
            vm.resolvePromise(receiver, results.isEmpty() ? Value.UNDEFINED : results.get(0));
        } else {
            complete(
                    vm,
                    receiver,
                    results.isEmpty() ? new Value[] {Value.NULL} : new Value[] {Value.NULL, results.get(0)});
        }
    }

    @Override
    public void fail(Vm vm, Obj receiver, Value error) {
        if (style == Style.PROMISE) {
            vm.rejectPromise(receiver, error);
        } else {
            ErrorStack.leaveBare(vm, (Obj) error);
            complete(vm, receiver, error);
        }
    }

    private static void complete(Vm vm, Obj request, Value... results) {
        AsyncWrap.callback(vm, request, vm.get(request, "oncomplete"), results);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(function.name());
        tracer.constant(style);
        tracer.values(arguments);
    }
}
