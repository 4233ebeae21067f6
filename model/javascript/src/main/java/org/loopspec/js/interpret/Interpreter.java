package org.loopspec.js.interpret;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Bool;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Code;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.embedding.Observer;
import org.loopspec.js.stop.Stop;

/** The register machine: control flow and the commonest instructions. {@link Operations} has the others. */
final class Interpreter {
    private Interpreter() {}

    /** Runs a frame until it returns, yields or awaits, and gives the operand of that instruction. */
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

    private static Value execute(Vm vm, Frame frame) {
        Code code = frame.closure.code;
        Instruction[] instructions = code.instructions;
        Value[] constants = code.constants;
        Value[] registers = frame.registers;
        Observer observer = vm.observer();
        int next = frame.address;
        while (true) {
            Instruction in = instructions[next];
            frame.address = next++;
            if (observer != null && in.statement() != Instruction.NONE) {
                observer.lineReached(code.site(in.statement()));
            }
            Value a = in.a() < 0 ? constants[~in.a()] : registers[in.a()];
            Value b = in.b() < 0 ? constants[~in.b()] : registers[in.b()];
            // The commonest cases come first.
            switch (in.op()) {
                case GET -> registers[in.target()] = Properties.get(vm, a, b);
                case JUMP_UNLESS -> next = isTrue(vm, a) ? next : in.jump();
                case COMPARE -> registers[in.target()] = Operands.compare(vm, in.requireOperator(), a, b);
                case ADD -> registers[in.target()] = Operands.add(vm, a, b);
                case LOAD -> registers[in.target()] = Boxes.load(vm, frame.box(in.c()), b);
                case CALL -> registers[in.target()] = Invoking.call(vm, frame, in, a, b);
                case MOVE -> registers[in.target()] = a;
                case ARGUMENT ->
                    registers[in.target()] =
                            in.n() < frame.arguments.length ? frame.arguments[in.n()] : Value.UNDEFINED;
                case CAPTURED -> registers[in.target()] = frame.holder(in.c());
                case RETURN, YIELD -> {
                    return a;
                }
                case INCREMENT -> registers[in.target()] = Operands.increment(vm, a, in.n());
                case LOOP -> {
                    endIteration(vm, frame, in.n());
                    next = in.jump();
                }
                case ARITHMETIC -> registers[in.target()] = Operands.arithmetic(vm, in.requireOperator(), a, b);
                case SUBTRACT -> registers[in.target()] = Operands.subtract(vm, a, b);
                case STRICT_EQUAL -> registers[in.target()] = Bool.of(vm.strictEquals(a, b));
                case SET -> Properties.set(vm, a, b, frame.value(in.c()), in.flag());
                case STORE -> Boxes.store(vm, frame.box(in.c()), b, a);
                case THIS -> registers[in.target()] = in.flag() ? frame.thisValue : frame.sloppyThis(vm);
                case LOAD_GLOBAL -> registers[in.target()] = GlobalScope.load(vm, frame.global(), (Str) a, in.flag());
                case JUMP -> next = in.jump();
                case JUMP_IF -> next = isTrue(vm, a) ? in.jump() : next;
                case NOT -> registers[in.target()] = Bool.of(!isTrue(vm, a));
                case STEP -> {
                    Value value = Iterators.step(vm, (Obj) a, registers, in.b());
                    if (value == null) {
                        next = in.jump();
                    } else {
                        registers[in.target()] = value;
                    }
                }
                case AWAIT -> {
                    Awaiting.begin(vm, frame, a);
                    return a;
                }
                case INITIALIZE -> vm.setVariable(frame.box(in.c()), 0, a);
                case NEW_BOX -> registers[in.target()] = vm.newScope(new Value[1]);
                case JUMP_IF_NULLISH -> next = a.isNullish() ? in.jump() : next;
                case JUMP_UNLESS_NULLISH -> next = a.isNullish() ? next : in.jump();
                case JUMP_UNLESS_UNDEFINED -> next = a.isUndefined() ? next : in.jump();
                case JUMP_IF_INDEXED -> next = vm.iteratesByIndex(a) ? in.jump() : next;
                case LOOP_START -> {
                    if (vm.symbolicComparisons() > 0) {
                        LoopWatch.of(frame).loopBegins(vm, in.n());
                    }
                }
                default -> {
                    Value result = Operations.perform(vm, frame, in, a, b);
                    if (in.target() != Instruction.NONE) {
                        registers[in.target()] = result;
                    }
                }
            }
        }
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
