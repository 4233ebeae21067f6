package org.loopspec.js.interpret;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Slots;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.code.Op;

/** The slots of a generator (ECMA-262, 27.5). It has no suspension while it runs and once it has ended. */
public record Generator(boolean running, @Nullable Suspension rest) implements Slots {
    static final Intrinsic PROTOTYPE = Intrinsic.of("Generator.prototype", Generator::declare);
    static final FunctionFamily FAMILY = new FunctionFamily("GeneratorFunction", PROTOTYPE);

    private static final Generator RUNNING = new Generator(true, null);
    private static final Generator COMPLETED = new Generator(false, null);

    private static void declare(Declaration d) {
        d.inherits(Intrinsics.ITERATOR_PROTOTYPE);
        d.value("constructor", FAMILY.prototype()).attributes(Property.CONFIGURABLE);
        Completion.declareMethods(d, Generator::resume);
        d.tag("Generator");
    }

    static Obj start(Vm vm, Frame frame) {
        Interpreter.run(vm, frame);
        return vm.create(vm.prototypeFor(frame.function(), PROTOTYPE), new Generator(false, new Suspension(frame)));
    }

    private static Value resume(Vm vm, Args args, Completion completion) {
        Generator slots = vm.slots(args.thisValue(), Generator.class);
        if (slots == null) {
            throw vm.typeError(completion.misuse(vm, args.thisValue()));
        }
        if (slots.running) {
            throw vm.typeError("Generator is already running");
        }
        if (slots.rest != null) {
            return run(vm, (Obj) args.thisValue(), slots.rest.thaw(null), completion, args.get(0));
        }
        if (completion == Completion.THROW) {
            throw vm.thrown(args.get(0));
        }
        return vm.iteratorResult(completion == Completion.RETURN ? args.get(0) : Value.UNDEFINED, true);
    }

    private static Value run(Vm vm, Obj generator, Frame frame, Completion completion, Value value) {
        vm.setSlots(generator, RUNNING);
        Value result;
        try {
            result = Interpreter.resume(vm, frame, completion, value);
        } catch (Thrown thrown) {
            vm.setSlots(generator, COMPLETED);
            throw thrown;
        }
        Instruction last = frame.instruction();
        boolean done = last.op() == Op.RETURN;
        vm.setSlots(generator, done ? COMPLETED : new Generator(false, new Suspension(frame)));
        return last.flag() ? result : vm.iteratorResult(result, done);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.flag(running);
        tracer.item(rest);
    }
}
