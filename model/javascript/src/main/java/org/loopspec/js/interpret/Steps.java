package org.loopspec.js.interpret;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Bool;
import org.loopspec.js.Key;
import org.loopspec.js.Lookup;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.code.Op;
import org.loopspec.js.operations.Operator;

/**
 * The common instructions, one method each; {@link Operations} has the others. Both the {@link Interpreter}'s loop and
 * the {@link Translator}'s code call them, so each instruction is defined once.
 *
 * <p>The translator goes by these rules. A method has the name of its {@link Op}. Its values are the operands a, b and c,
 * in that order. It gives the value of the target, or whether to jump. Of the frame's registers it reads only c and the
 * listed ones.
 */
final class Steps {
    private Steps() {}

    static Value move(Value a) {
        return a;
    }

    static Value captured(Frame frame, Instruction in) {
        return frame.holder(in.c());
    }

    static Value newBox(Vm vm) {
        return vm.newScope(new Value[1]);
    }

    static void initialize(Vm vm, Frame frame, Instruction in, Value a) {
        vm.setVariable(frame.box(in.c()), 0, a);
    }

    static Value load(Vm vm, Frame frame, Instruction in, Value unused, Value name) {
        return Boxes.load(vm, frame.box(in.c()), name);
    }

    static void store(Vm vm, Frame frame, Instruction in, Value a, Value name) {
        Boxes.store(vm, frame.box(in.c()), name, a);
    }

    static Value loadGlobal(Vm vm, Frame frame, Instruction in, Value name) {
        return GlobalScope.load(vm, frame.global(), (Str) name, in.flag());
    }

    static Value receiver(Vm vm, Frame frame, Instruction in) {
        return in.flag() ? frame.thisValue : frame.sloppyThis(vm);
    }

    static Value get(Vm vm, Value base, Value key) {
        return Properties.get(vm, base, key);
    }

    static Value getNamed(Vm vm, Instruction in, Value base, Value name) {
        return base instanceof Obj object
                ? Lookup.get(vm, object, (Str) name, in.requireCache())
                : Properties.get(vm, base, name);
    }

    static void set(Vm vm, Instruction in, Value base, Value key, Value value) {
        Properties.set(vm, base, key, value, in.flag());
    }

    static void setNamed(Vm vm, Instruction in, Value base, Value name, Value value) {
        if (!(base instanceof Obj object && Lookup.trySetPlainly(vm, object, (Str) name, value, in.requireCache()))) {
            Properties.set(vm, base, name, value, in.flag());
        }
    }

    static Value newObject(Vm vm) {
        return vm.newObject();
    }

    static void define(Vm vm, Instruction in, Value holder, Value name, Value value) {
        if (!(name instanceof Key key
                && Lookup.tryAddPlainly(vm, (Obj) holder, key, value, in.n(), in.b() < 0 ? in.cache() : null))) {
            Definitions.member(vm, Op.DEFINE, (Obj) holder, name, value, in.n());
        }
    }

    static Value call(Vm vm, Frame frame, Instruction in, Value function, Value receiver) {
        return Invoking.call(vm, frame, in, function, receiver);
    }

    static Value construct(Vm vm, Frame frame, Instruction in, Value constructor, Value newTarget) {
        return Invoking.construct(vm, frame, in, constructor, newTarget);
    }

    static Value add(Vm vm, Value a, Value b) {
        if (a instanceof Num x && b instanceof Num y) {
            return Num.of(x.value() + y.value());
        }
        return a instanceof Str x && b instanceof Str y ? x.concat(y) : vm.operate(Operator.ADD, a, b);
    }

    static Value subtract(Vm vm, Value a, Value b) {
        return a instanceof Num x && b instanceof Num y
                ? Num.of(x.value() - y.value())
                : vm.operate(Operator.SUBTRACT, a, b);
    }

    static Value multiply(Vm vm, Value a, Value b) {
        return a instanceof Num x && b instanceof Num y
                ? Num.of(x.value() * y.value())
                : vm.operate(Operator.MULTIPLY, a, b);
    }

    static Value arithmetic(Vm vm, Instruction in, Value a, Value b) {
        return a instanceof Num x && b instanceof Num y && in.operator() != Operator.EXPONENTIATE
                ? Num.of(in.requireOperator().apply(x.value(), y.value()))
                : vm.operate(in.requireOperator(), a, b);
    }

    static Value increment(Vm vm, Instruction in, Value a) {
        return a instanceof Num x ? Num.of(x.value() + in.n()) : Operands.increment(vm, a, in.n());
    }

    static boolean jumpIf(Vm vm, Value a) {
        return a instanceof Bool bool ? bool.value() : vm.toBoolean(a);
    }

    static boolean jumpUnless(Vm vm, Value a) {
        return !jumpIf(vm, a);
    }

    static boolean jumpOnOrder(Vm vm, Instruction in, Value a, Value b) {
        return Operands.compare(vm, in.requireOperator(), a, b) == in.flag();
    }

    static boolean jumpOnEqual(Vm vm, Instruction in, Value a, Value b) {
        return Operands.strictEquals(vm, a, b) == in.flag();
    }

    static boolean jumpIfNullish(Value a) {
        return a.isNullish();
    }

    static boolean jumpUnlessNullish(Value a) {
        return !a.isNullish();
    }

    static boolean jumpUnlessUndefined(Value a) {
        return !a.isUndefined();
    }

    static boolean jumpIfIndexed(Vm vm, Value a) {
        return vm.iteratesByIndex(a);
    }

    /** Gives null for a jump. This one also reads and writes register b. */
    static @Nullable Value step(Vm vm, Frame frame, Instruction in, Value iterator) {
        return Iterators.step(vm, (Obj) iterator, frame.registers, in.b());
    }

    /** Counts an iteration, and says whether {@link #watchLoop} must see it. */
    static boolean loop(Vm vm, Frame frame) {
        vm.spend(1);
        return SpinCheck.isDue(++frame.iterations) || vm.symbolicComparisons() > 0;
    }

    /** This and the next read all live registers. */
    static void watchLoop(Vm vm, Frame frame, Instruction in) {
        if (vm.symbolicComparisons() > 0) {
            LoopWatch.of(frame).iterationEnds(vm, frame, in.n());
        }
        if (SpinCheck.isDue(frame.iterations)) {
            SpinCheck.look(vm, frame);
        }
    }

    static Value await(Vm vm, Frame frame, Value a) {
        Awaiting.begin(vm, frame, a);
        return a;
    }

    /** Any other instruction. */
    static Value other(Vm vm, Frame frame, Instruction in, Value a, Value b) {
        return Operations.perform(vm, frame, in, a, b);
    }
}
