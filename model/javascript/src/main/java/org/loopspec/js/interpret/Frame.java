package org.loopspec.js.interpret;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Activation;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.AwaitKind;
import org.loopspec.js.code.Body;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.code.Op;
import org.loopspec.js.code.Repetition;
import org.loopspec.js.code.Signature;

/** A running call. It is private to one thread; what outlives a step is a {@link Suspension}. */
final class Frame extends Activation {
    static final Value[] NO_VALUES = {};

    final Closure closure;
    final Body body;
    final Value[] registers;

    /** The receiver and the arguments are read only before the first suspension. */
    final Value thisValue;

    final Value[] arguments;
    Value newTarget = Value.UNDEFINED;

    /** The instruction that is running, or at which the frame stopped. */
    int address;

    /** The promise of an async function, or an async generator. */
    @Nullable
    Obj coroutine;

    /** The exception that was handled last. */
    @Nullable
    Thrown caught;

    @Nullable
    LoopWatch watch;

    @Nullable
    SpinCheck spinCheck;

    /** How many iterations its loops have ended. */
    int iterations;

    private final Obj function;

    Frame(Closure closure, Obj function, Value thisValue, Value[] arguments) {
        this.closure = closure;
        this.body = closure.code.body();
        this.function = function;
        this.thisValue = thisValue;
        this.arguments = arguments;
        this.registers = new Value[body.registers];
        for (int i = 0; i < body.parameters; i++) {
            registers[i] = i < arguments.length ? arguments[i] : Value.UNDEFINED;
        }
    }

    /** The frame of a call whose arguments are operands of the caller, and are not needed as a list. */
    Frame(Closure closure, Body body, Obj function, Value thisValue, Frame caller, int[] operands) {
        this.closure = closure;
        this.body = body;
        this.function = function;
        this.thisValue = thisValue;
        this.arguments = NO_VALUES;
        this.registers = new Value[body.registers];
        for (int i = 0; i < body.parameters; i++) {
            registers[i] = i < operands.length ? caller.value(operands[i]) : Value.UNDEFINED;
        }
    }

    Instruction instruction() {
        return body.instructions[address];
    }

    Value value(int operand) {
        return operand < 0 ? body.constants[~operand] : registers[operand];
    }

    Value[] values(int[] operands) {
        if (operands.length == 0) {
            return NO_VALUES;
        }
        Value[] values = new Value[operands.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = value(operands[i]);
        }
        return values;
    }

    /** A variable's box, or its value if it has none. */
    Value holder(int operand) {
        return operand < 0 ? closure.captured[~operand] : registers[operand];
    }

    Obj box(int operand) {
        return (Obj) holder(operand);
    }

    Value[] holders(int[] operands) {
        Value[] holders = new Value[operands.length];
        for (int i = 0; i < holders.length; i++) {
            holders[i] = holder(operands[i]);
        }
        return holders;
    }

    Obj sloppyThis(Vm vm) {
        return thisValue.isNullish() ? closure.global : vm.toObject(thisValue);
    }

    /** Goes to the handler of the running instruction, if it has one. */
    boolean recover(Thrown thrown) {
        int handler = instruction().handler();
        if (handler != Instruction.NONE) {
            caught = thrown;
            address = handler;
        }
        return handler != Instruction.NONE;
    }

    @Override
    public Site site() {
        return closure.code.site(instruction().position());
    }

    @Override
    public boolean isTopLevel() {
        Signature signature = closure.code.signature;
        return signature.name().isEmpty()
                && !isEvalCode()
                && signature.end() - signature.start()
                        == closure.code.source.text().length();
    }

    @Override
    public String file() {
        return closure.code.source.file();
    }

    @Override
    public boolean isPlainCall() {
        Signature signature = closure.code.signature;
        return !signature.async()
                && !signature.generator()
                && thisValue.isUndefined()
                && newTarget.isUndefined()
                && !isTopLevel();
    }

    @Override
    public @Nullable Obj coroutine() {
        return coroutine;
    }

    @Override
    public boolean awaitsCall() {
        Instruction next = body.instructions[address + 1];
        return instruction().op() == Op.CALL
                && next.op() == Op.AWAIT
                && next.a() == instruction().target();
    }

    @Override
    public AwaitKind nextAwait() {
        return body.awaitKinds(closure.code.signature)
                .getOrDefault(instruction().op() == Op.AWAIT ? address : address + 1, AwaitKind.OTHER);
    }

    @Override
    public boolean restarts(Activation lastPass) {
        return ((Frame) lastPass).closure.code.equals(closure.code)
                && Repetition.callsWithoutBound(body, closure.code.signature);
    }

    @Override
    public boolean mayCallBackInto(Vm vm, Activation outer) {
        Signature own = closure.code.signature;
        Signature around = ((Frame) outer).closure.code.signature;
        boolean isNested = file().equals(outer.file()) && around.start() <= own.start() && own.end() <= around.end();
        return isNested || Arrays.stream(arguments).anyMatch(vm::isCallable);
    }

    @Override
    public boolean isRepeatedBy(Vm vm, Value handler) {
        Closure next = vm.slots(handler, Closure.class);
        return next != null
                && !isTopLevel()
                && !Repetition.hasCounter(body)
                && (next.code.equals(closure.code)
                        || Repetition.callsWithoutBound(next.code.body(), closure.code.signature));
    }

    @Override
    public boolean testsForUndefined() {
        Instruction next = body.instructions[address + 1];
        return instruction().op() == Op.GET
                && (next.op() == Op.JUMP_ON_EQUAL || next.op() == Op.STRICT_EQUAL)
                && next.a() == instruction().target()
                && next.b() == Instruction.NONE;
    }

    @Override
    public Obj function() {
        return function;
    }

    @Override
    public Obj global() {
        return closure.global;
    }

    @Override
    public Value receiver() {
        return thisValue;
    }

    @Override
    public boolean isConstructing() {
        return !newTarget.isUndefined();
    }

    @Override
    public boolean isStrict() {
        return closure.code.signature.strict();
    }

    @Override
    public boolean isEvalCode() {
        return closure.code.source.isDynamic();
    }

    @Override
    public @Nullable String accessedName() {
        Instruction in = instruction();
        String subject = in.subject() == null ? null : in.subject().text();
        return switch (in.op()) {
            case LOAD, STORE -> value(in.b()).toString();
            case LOAD_GLOBAL, STORE_GLOBAL, INITIALIZE_GLOBAL -> value(in.a()).toString();
            case CALL ->
                subject == null || !subject.contains(".") ? null : subject.substring(0, subject.lastIndexOf('.'));
            default -> subject;
        };
    }

    @Override
    public @Nullable String subject() {
        Instruction in = instruction();
        return in.subject() == null ? null : in.subject().text();
    }
}
