package org.loopspec.node.library;

import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Num;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/**
 * Helps to declare a binding: one of the objects through which Node's library reaches its C++.
 *
 * <p>A binding is an {@link org.loopspec.js.Intrinsic} that declares only the functions and classes that we model. Everything else
 * comes from the shape of the real binding, in the user's Node: constants and symbols as they are, typed arrays
 * filled with zeros, and functions that stop the run, by name, when they are called. What is easier to say in
 * JavaScript goes in the resource {@code library/bindings/NAME.js}, which runs last with {@code binding} in scope.
 */
public final class Binding {
    private Binding() {}

    /** Declares functions whose effect no program can see, such as those that hand a callback to the debugger. */
    public static void ignored(Declaration d, String... names) {
        for (String name : names) {
            d.method(name, 0, (vm, args) -> Value.UNDEFINED);
        }
    }

    /** An argument that the library has already checked to be a whole number. */
    public static int integer(Vm vm, Args args, int position) {
        return (int) vm.toNumber(args.get(position));
    }

    /** Stores numbers at the start of a typed array that a binding shares with the library. */
    public static void share(Vm vm, String binding, String array, long... numbers) {
        Value shared = vm.get(Library.binding(vm, binding), array);
        for (int i = 0; i < numbers.length; i++) {
            vm.set(shared, i, Num.of(numbers[i]));
        }
    }
}
