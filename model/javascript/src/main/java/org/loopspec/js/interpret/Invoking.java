package org.loopspec.js.interpret;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Callable;
import org.loopspec.js.Lookup;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Body;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.code.Op;
import org.loopspec.js.code.QuotedExpression;

/** Calls as the program writes them, whose errors quote the source. */
final class Invoking {
    private static final Str THIS = Str.of("this");

    private Invoking() {}

    static Value call(Vm vm, Frame frame, Instruction in, Value function, Value receiver) {
        Callable slots = Lookup.callable(vm, function);
        if (slots == null) {
            throw vm.typeError(quote(vm, in.subject(), function) + " is not a function");
        }
        if (slots instanceof Closure closure && !in.flag() && closure.code.runsAtOnce) {
            Body body = closure.code.body();
            if (!body.listsArguments) {
                return Interpreter.run(vm, new Frame(closure, body, (Obj) function, receiver, frame, in.list()));
            }
        }
        return slots.call(vm, (Obj) function, receiver, arguments(vm, frame, in));
    }

    static Obj construct(Vm vm, Frame frame, Instruction in, Value constructor, Value newTarget) {
        Callable slots = Lookup.callable(vm, constructor);
        if (slots == null || !slots.isConstructor()) {
            String name = vm.nameOf(frame.function());
            throw vm.typeError(
                    in.subject() != null
                            ? quote(vm, in.subject(), constructor) + " is not a constructor"
                            : "Super constructor null of " + (name.isEmpty() ? "anonymous class" : name)
                                    + " is not a constructor");
        }
        if (slots instanceof Closure closure && !in.flag() && !closure.code.body().listsArguments) {
            Value instance = closure.newInstance(vm, (Obj) constructor, (Obj) newTarget);
            Frame callee = new Frame(closure, closure.code.body(), (Obj) constructor, instance, frame, in.list());
            return Closure.initialize(vm, callee, newTarget);
        }
        return slots.construct(vm, (Obj) constructor, arguments(vm, frame, in), (Obj) newTarget);
    }

    private static Value[] arguments(Vm vm, Frame frame, Instruction in) {
        return in.flag() ? vm.argumentsFrom(frame.value(in.c()), in.op() == Op.CONSTRUCT) : frame.values(in.list());
    }

    static Value constructed(Vm vm, Value returned, Obj thisBox) {
        if (!(returned instanceof Obj || returned.isUndefined())) {
            throw vm.typeError("Derived constructors may only return object or undefined");
        }
        return returned instanceof Obj ? returned : Boxes.load(vm, thisBox, THIS);
    }

    private static String quote(Vm vm, @Nullable QuotedExpression subject, Value value) {
        return subject == null ? typed(vm, value) : subject.text();
    }

    /** What V8 calls a value that no source text names. */
    static String typed(Vm vm, Value value) {
        return value instanceof Obj || value instanceof Symbol || value.isUndefined()
                ? vm.typeOf(value)
                : vm.typeOf(value) + " " + vm.describe(value);
    }
}
