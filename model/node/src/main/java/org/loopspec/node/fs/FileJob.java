package org.loopspec.node.fs;

import java.util.List;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;

/**
 * Work for the file system whose arguments have been checked. Until its last call has been answered, it must do nothing
 * else, because an {@link AsyncOperation} runs it many times.
 */
sealed interface FileJob extends Traceable permits ModuleJob, BindingJob {
    Style style();

    /** For example "fs.promises.readFile". */
    String title();

    /** The path that it was given or, for a write to an open file, the text; else empty. */
    String argument();

    /** Makes its calls, and gives the values that a callback gets after the error. */
    List<Value> perform(Kernel kernel);

    /** The program's memory that it reads or fills. */
    List<Loan> loans(Vm vm);

    boolean takesSeveralTrips();

    void succeed(Vm vm, Obj receiver, List<Value> results);

    void fail(Vm vm, Obj receiver, Value error);

    /** Runs it from the start. A failed call becomes a {@link Thrown}. */
    default List<Value> run(Kernel kernel) {
        try {
            return perform(kernel);
        } catch (Failure failure) {
            throw kernel.vm.thrown(failure.toError(kernel.vm));
        }
    }

    /** Runs it on the main thread. */
    default List<Value> runNow(Vm vm) {
        vm.noteHostEffect();
        return run(new Kernel(vm, style()) {
            @Override
            Reply answer(Syscall call, boolean isWholeTrip) {
                return Races.perform(vm, call, () -> new Label(title(), "", Place.HOST), null);
            }

            @Override
            boolean endTrip() {
                return false;
            }
        });
    }
}
