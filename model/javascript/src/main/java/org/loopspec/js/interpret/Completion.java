package org.loopspec.js.interpret;

import java.util.Locale;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The ways in which a suspended frame can be told to go on. */
enum Completion {
    NORMAL,
    RETURN,
    THROW;

    /** What an iterator does when it is told to go on. */
    @FunctionalInterface
    interface Resumption {
        Value resume(Vm vm, Args args, Completion completion);
    }

    /** The iterator method that asks for this completion. */
    String method() {
        return this == NORMAL ? "next" : name().toLowerCase(Locale.ROOT);
    }

    /** Declares {@code next}, {@code return} and {@code throw}. */
    static void declareMethods(Declaration d, Resumption resumption) {
        for (Completion completion : values()) {
            d.method(completion.method(), 1, (vm, args) -> resumption.resume(vm, args, completion))
                    .passingFrom(0);
        }
    }

    /** V8's message for calling the method on something that is not a generator. */
    String misuse(Vm vm, Value receiver) {
        return method() + " method called on incompatible receiver " + vm.describe(receiver);
    }

    static Completion of(boolean fulfilled) {
        return fulfilled ? NORMAL : THROW;
    }
}
