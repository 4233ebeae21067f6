package org.loopspec.js.interpret;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.code.Translation;
import org.loopspec.js.embedding.Observer;
import org.loopspec.js.stop.Stop;

/** The register machine: it runs frames, and dispatches their instructions to the {@link Steps}. */
final class Interpreter {
    private Interpreter() {}

    /** Runs a frame until it returns, yields or awaits, and gives what it returns or yields. */
    static Value run(Vm vm, Frame frame) {
        return resume(vm, frame, null, Value.UNDEFINED);
    }

    /** Like {@link #run}, for a frame that is told how the instruction at which it stopped has ended. */
    static Value resume(Vm vm, Frame frame, @Nullable Completion completion, Value value) {
        vm.enter(frame);
        try {
            if (completion != null) {
                deliver(vm, frame, completion, value);
            }
            while (true) {
                try {
                    return execute(vm, frame);
                } catch (Thrown thrown) {
                    if (!frame.recover(thrown)) {
                        throw thrown;
                    }
                }
            }
        } catch (Stop stop) {
            throw stop.locate(frame.site());
        } finally {
            vm.leave(frame);
        }
    }

    private static void deliver(Vm vm, Frame frame, Completion completion, Value value) {
        if (completion == Completion.THROW) {
            Thrown thrown = vm.thrown(value);
            if (!frame.recover(thrown)) {
                throw thrown;
            }
            return;
        }
        Instruction stopped = frame.instruction();
        frame.registers[stopped.target()] = value;
        frame.address = completion == Completion.RETURN ? stopped.jump() : frame.address + 1;
    }

    /** Each case fetches its own operands, so that the processor predicts for each whether they are constants. */
    private static Value execute(Vm vm, Frame frame) {
        Translation translation =
                frame.address == 0 ? HotCode.translation(vm, frame.body, frame.body.instructions.length) : null;
        return translation != null ? translation.run(vm, frame) : interpret(vm, frame);
    }

    private static Value interpret(Vm vm, Frame frame) {
        Instruction[] instructions = frame.body.instructions;
        Value[] constants = frame.body.constants;
        Value[] r = frame.registers;
        Observer observer = vm.observer();
        int next = frame.address;
        while (true) {
            Instruction in = instructions[next];
            frame.address = next++;
            if (observer != null && in.statement() != Instruction.NONE) {
                observer.lineReached(frame.closure.code.site(in.statement()));
            }
            Value a = in.a() < 0 ? constants[~in.a()] : r[in.a()];
            Value b = in.b() < 0 ? constants[~in.b()] : r[in.b()];
            switch (in.op()) {
                case MOVE -> r[in.target()] = Steps.move(a);
                case CAPTURED -> r[in.target()] = Steps.captured(frame, in);
                case NEW_BOX -> r[in.target()] = Steps.newBox(vm);
                case INITIALIZE -> Steps.initialize(vm, frame, in, a);
                case LOAD -> r[in.target()] = Steps.load(vm, frame, in, a, b);
                case STORE -> Steps.store(vm, frame, in, a, b);
                case LOAD_GLOBAL -> r[in.target()] = Steps.loadGlobal(vm, frame, in, a);
                case RECEIVER -> r[in.target()] = Steps.receiver(vm, frame, in);
                case GET -> r[in.target()] = Steps.get(vm, a, b);
                case GET_NAMED -> r[in.target()] = Steps.getNamed(vm, in, a, b);
                case SET -> Steps.set(vm, in, a, b, frame.value(in.c()));
                case SET_NAMED -> Steps.setNamed(vm, in, a, b, frame.value(in.c()));
                case NEW_OBJECT -> r[in.target()] = Steps.newObject(vm);
                case DEFINE -> Steps.define(vm, in, a, b, frame.value(in.c()));
                case CALL -> r[in.target()] = Steps.call(vm, frame, in, a, b);
                case CONSTRUCT -> r[in.target()] = Steps.construct(vm, frame, in, a, b);
                case ADD -> r[in.target()] = Steps.add(vm, a, b);
                case SUBTRACT -> r[in.target()] = Steps.subtract(vm, a, b);
                case MULTIPLY -> r[in.target()] = Steps.multiply(vm, a, b);
                case ARITHMETIC -> r[in.target()] = Steps.arithmetic(vm, in, a, b);
                case INCREMENT -> r[in.target()] = Steps.increment(vm, in, a);
                case JUMP -> next = in.jump();
                case JUMP_IF -> next = Steps.jumpIf(vm, a) ? in.jump() : next;
                case JUMP_UNLESS -> next = Steps.jumpUnless(vm, a) ? in.jump() : next;
                case JUMP_ON_ORDER -> next = Steps.jumpOnOrder(vm, in, a, b) ? in.jump() : next;
                case JUMP_ON_EQUAL -> next = Steps.jumpOnEqual(vm, in, a, b) ? in.jump() : next;
                case JUMP_IF_NULLISH -> next = Steps.jumpIfNullish(a) ? in.jump() : next;
                case JUMP_UNLESS_NULLISH -> next = Steps.jumpUnlessNullish(a) ? in.jump() : next;
                case JUMP_UNLESS_UNDEFINED -> next = Steps.jumpUnlessUndefined(a) ? in.jump() : next;
                case JUMP_IF_INDEXED -> next = Steps.jumpIfIndexed(vm, a) ? in.jump() : next;
                case STEP -> {
                    Value value = Steps.step(vm, frame, in, a);
                    if (value == null) {
                        next = in.jump();
                    } else {
                        r[in.target()] = value;
                    }
                }
                case LOOP -> {
                    if (Steps.loop(vm, frame)) {
                        Steps.watchLoop(vm, frame, in);
                    }
                    Translation translation = HotCode.translation(vm, frame.body, next - in.jump());
                    next = in.jump();
                    if (translation != null) {
                        frame.address = next;
                        return translation.run(vm, frame);
                    }
                }
                case RETURN, YIELD -> {
                    return a;
                }
                case AWAIT -> {
                    return Steps.await(vm, frame, a);
                }
                default -> {
                    Value result = Steps.other(vm, frame, in, a, b);
                    if (in.target() != Instruction.NONE) {
                        r[in.target()] = result;
                    }
                }
            }
        }
    }
}
