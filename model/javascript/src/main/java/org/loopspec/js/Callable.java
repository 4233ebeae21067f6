package org.loopspec.js;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The slots of a function object. */
public interface Callable extends Slots {
    Value call(Vm vm, Obj function, Value thisValue, Value[] arguments);

    /** False for slots, such as a proxy's, that are callable only sometimes. */
    default boolean isCallable() {
        return true;
    }

    @Override
    default @Nullable Callable asCallable() {
        return isCallable() ? this : null;
    }

    default boolean isConstructor() {
        return false;
    }

    /** Called only if {@link #isConstructor}. */
    default Obj construct(Vm vm, Obj function, Value[] arguments, Obj newTarget) {
        throw vm.typeError(vm.describe(function) + " is not a constructor");
    }

    /** Whether this is a plain function of the program, outside strict mode. */
    default boolean isSloppy() {
        return false;
    }

    /** The function that this one was bound from, if {@code bind} made it. */
    default @Nullable Obj boundTarget() {
        return null;
    }

    /** Where the program defines the code that this runs, if it does. */
    default @Nullable Site definition(Vm vm) {
        return null;
    }

    /** What {@code Function.prototype.toString} gives. */
    default String sourceText() {
        return "function () { [native code] }";
    }

    /** What it has captured: values, and the boxes of variables that change. */
    default Stream<Value> captures() {
        return Stream.empty();
    }
}
