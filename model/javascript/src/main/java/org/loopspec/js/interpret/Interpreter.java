package org.loopspec.js.interpret;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Bool;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.embedding.Observer;
import org.loopspec.js.stop.Stop;

/** The register machine: control flow and the commonest instructions. {@link Operations} has the others. */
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
        Instruction[] instructions = frame.body.instructions;
        Value[] k = frame.body.constants;
        Value[] r = frame.registers;
        Observer observer = vm.observer();
        int next = frame.address;
        while (true) {
            Instruction in = instructions[next];
            frame.address = next++;
            if (observer != null && in.statement() != Instruction.NONE) {
                observer.lineReached(frame.closure.code.site(in.statement()));
            }
            switch (in.op()) {
                case GET -> r[in.target()] = Properties.get(vm, a(in, r, k), b(in, r, k));
                case SET -> Properties.set(vm, a(in, r, k), b(in, r, k), frame.value(in.c()), in.flag());
                case CALL -> r[in.target()] = Invoking.call(vm, frame, in, a(in, r, k), b(in, r, k));
                case NEW -> r[in.target()] = Invoking.construct(vm, frame, in, a(in, r, k), b(in, r, k));
                case RETURN, YIELD -> {
                    return a(in, r, k);
                }
                case AWAIT -> {
                    Awaiting.begin(vm, frame, a(in, r, k));
                    return Value.UNDEFINED;
                }
                case MOVE -> r[in.target()] = a(in, r, k);
                case CAPTURED -> r[in.target()] = frame.holder(in.c());
                case LOAD -> r[in.target()] = Boxes.load(vm, frame.box(in.c()), k[~in.b()]);
                case STORE -> Boxes.store(vm, frame.box(in.c()), k[~in.b()], a(in, r, k));
                case THIS -> r[in.target()] = in.flag() ? frame.thisValue : frame.sloppyThis(vm);
                case LOAD_GLOBAL -> r[in.target()] = GlobalScope.load(vm, frame.global(), (Str) k[~in.a()], in.flag());
                case ADD -> r[in.target()] = Operands.add(vm, a(in, r, k), b(in, r, k));
                case SUBTRACT -> r[in.target()] = Operands.subtract(vm, a(in, r, k), b(in, r, k));
                case MULTIPLY -> r[in.target()] = Operands.multiply(vm, a(in, r, k), b(in, r, k));
                case ARITHMETIC ->
                    r[in.target()] = Operands.arithmetic(vm, in.requireOperator(), a(in, r, k), b(in, r, k));
                case INCREMENT -> r[in.target()] = Operands.increment(vm, a(in, r, k), in.n());
                case NEW_OBJECT -> r[in.target()] = vm.newObject();
                case DEFINE -> Definitions.data(vm, (Obj) a(in, r, k), b(in, r, k), frame.value(in.c()), in.n());
                case JUMP -> next = in.jump();
                case JUMP_IF -> next = isTrue(vm, a(in, r, k)) ? in.jump() : next;
                case JUMP_UNLESS -> next = isTrue(vm, a(in, r, k)) ? next : in.jump();
                case JUMP_ON_ORDER ->
                    next = Operands.compare(vm, in.requireOperator(), a(in, r, k), b(in, r, k)) == in.flag()
                            ? in.jump()
                            : next;
                case JUMP_ON_EQUAL ->
                    next = Operands.strictEquals(vm, a(in, r, k), b(in, r, k)) == in.flag() ? in.jump() : next;
                case LOOP -> {
                    endIteration(vm, frame, in.n());
                    next = in.jump();
                }
                default -> next = Operations.step(vm, frame, in, next);
            }
        }
    }

    private static Value a(Instruction in, Value[] registers, Value[] constants) {
        int operand = in.a();
        return operand < 0 ? constants[~operand] : registers[operand];
    }

    private static Value b(Instruction in, Value[] registers, Value[] constants) {
        int operand = in.b();
        return operand < 0 ? constants[~operand] : registers[operand];
    }

    private static void endIteration(Vm vm, Frame frame, int loop) {
        vm.spend(1);
        if (vm.symbolicComparisons() > 0) {
            LoopWatch.of(frame).iterationEnds(vm, frame, loop);
        }
        if ((++frame.iterations & (SpinCheck.PERIOD - 1)) >= SpinCheck.PERIOD - 2) {
            SpinCheck.look(vm, frame);
        }
    }

    private static boolean isTrue(Vm vm, Value value) {
        return value instanceof Bool bool ? bool.value() : vm.toBoolean(value);
    }
}
