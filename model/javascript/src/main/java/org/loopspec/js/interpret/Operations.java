package org.loopspec.js.interpret;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Objects;
import org.loopspec.js.Bool;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Key;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.OpenText;
import org.loopspec.js.Str;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Instruction;

/** The instructions that are not common enough to be among the {@link Steps}. */
final class Operations {
    private Operations() {}

    /** Gives the result, or undefined if there is none. */
    static Value perform(Vm vm, Frame frame, Instruction in, Value a, Value b) {
        return switch (in.op()) {
            case CLOSURE -> Definitions.closure(vm, frame, in, a, b);
            case COMPARE -> Bool.of(Operands.compare(vm, in.requireOperator(), a, b));
            case STRICT_EQUAL -> Bool.of(Operands.strictEquals(vm, a, b));
            case NOT -> Bool.of(!vm.toBoolean(a));

            case DEFINE_GETTER, DEFINE_SETTER ->
                Definitions.member(vm, in.op(), (Obj) a, b, frame.value(in.c()), in.n());
            case NEW_ARRAY -> vm.newArray(frame.values(in.list()));
            case TO_STRING -> in.flag() && a instanceof Symbolic ? a : vm.toStr(a);
            case JOIN -> OpenText.argument(vm, a, in.n(), frame.values(in.list()));
            case TO_NUMERIC -> Operands.numeric(vm, a);
            case EQUAL -> Bool.of(vm.looseEquals(a, b));
            case TYPEOF -> Str.interned(vm.typeOf(a));
            case THROW -> throw vm.thrown(a);
            case RETHROW -> throw frame.caught != null && frame.caught.value().equals(a) ? frame.caught : vm.thrown(a);
            case TYPE_ERROR -> throw vm.typeError(a.toString());
            case REFERENCE_ERROR -> throw vm.referenceError(a.toString());
            case TO_OBJECT -> vm.toObject(a);
            case GET_BINDING -> ObjectScopes.get(vm, (Obj) a, (Str) b, in.flag());
            case HAS_BINDING -> Bool.of(ObjectScopes.hasBinding(vm, (Obj) a, (Str) b, in.flag()));
            case EVAL -> DynamicCode.direct(vm, frame, in, a, b);
            case NEW_RESOURCES -> Resources.create(vm);
            case DISPOSE -> Objects.<Value>requireNonNullElse(Resources.disposeUntilAwait(vm, (Obj) a), a);
            case CATCH -> requireNonNull(frame.caught).value();
            case REMAINING -> CountingLoops.remaining(vm, a, b, in.flag(), frame.values(in.list()));
            case SERIES ->
                CountingLoops.series(vm, vm.toNumber(a), vm.toNumber(b), in.n(), vm.toNumber(frame.value(in.c())));
            case COPY_BOX -> vm.copyScope(frame.box(in.c()));
            case DELETE_GLOBAL -> Bool.of(GlobalScope.delete(vm, frame.global(), (Str) a));

            case NEW_TARGET -> frame.newTarget;
            case CALLEE -> frame.function();
            case REST -> vm.newArray(rest(frame.arguments, in.n()));
            case ARGUMENTS -> ArgumentsObject.create(vm, frame, in.flag() ? frame.holders(in.list()) : null);
            case NEGATE -> Operands.negate(vm, a);
            case PLUS -> Operands.plus(vm, a);
            case OR_ZERO -> (a instanceof Symbolic open && open.isFalsyOnlyAtZero()) || vm.toBoolean(a) ? a : Num.of(0);
            case COMPLEMENT -> Operands.complement(vm, a);
            case IN -> Bool.of(vm.has(Properties.searched(vm, b, a), vm.toKey(a)));
            case INSTANCEOF -> Bool.of(vm.instanceOf(a, b));
            case TO_KEY -> a instanceof Obj ? vm.toKey(a) : a;
            case DELETE -> Bool.of(Properties.delete(vm, a, b, in.flag()));
            case GET_METHOD -> Objects.<Value>requireNonNullElse(vm.getMethod(a, (Key) b), Value.UNDEFINED);
            case PROTOTYPE_OF -> Objects.<Value>requireNonNullElse(vm.prototypeOf((Obj) a), Value.NULL);
            case GET_SUPER -> Properties.getInherited(vm, a, b, frame.value(in.c()));
            case NEW_PRIVATE_NAME -> vm.newPrivateName(a.toString());
            case GET_PRIVATE -> PrivateMembers.get(vm, a, (Key) b);
            case HAS_PRIVATE -> Bool.of(vm.hasOwn(Properties.searched(vm, a, b), (Key) b));
            case REGEXP -> vm.construct(vm.intrinsic(Intrinsics.REGEXP), a, b);
            case TEMPLATE -> Definitions.template(vm, frame.global(), (Key) a, frame.values(in.list()));
            case INHERIT -> Definitions.inherit(vm, (Obj) a, in.flag() ? b : null);
            case CONSTRUCTED -> Invoking.constructed(vm, a, frame.box(in.c()));
            case IMPORT -> DynamicImport.start(vm, frame.closure.code.source.file(), a, b);
            case IMPORT_META -> vm.importMeta((Obj) a);
            case ITERATOR -> Iterators.open(vm, a, in.flag(), in.subject());
            case NEXT_METHOD -> Iterators.nextMethod(vm, a);
            case ENUMERATE -> Iterators.enumerate(vm, a);
            case HAS_KEY -> Bool.of(!(a instanceof Obj object) || vm.has(object, (Key) b));
            default -> {
                effect(vm, frame, in, a, b);
                yield Value.UNDEFINED;
            }
        };
    }

    private static void effect(Vm vm, Frame frame, Instruction in, Value a, Value b) {
        switch (in.op()) {
            case DECLARE_BINDING -> ObjectScopes.declare(vm, (Obj) a, (Str) b);
            case SET_BINDING -> ObjectScopes.set(vm, (Obj) a, (Str) b, frame.value(in.c()), in.flag());
            case USE -> Resources.use(vm, (Obj) a, b, in.flag());
            case SUPPRESS -> Resources.fail(vm, (Obj) a, b);

            case LOOP_START -> {
                if (vm.symbolicComparisons() > 0) {
                    LoopWatch.of(frame).loopBegins(vm, in.n());
                }
            }
            case BIND_THIS -> Boxes.bindThis(vm, frame.box(in.c()), a);
            case STORE_GLOBAL -> GlobalScope.store(vm, frame.global(), (Str) a, b, in.flag());
            case INITIALIZE_GLOBAL -> GlobalScope.initialize(vm, frame.global(), (Str) a, b);
            case CHECK_GLOBAL -> GlobalScope.check(vm, frame.global(), (Str) a, in.n());
            case DECLARE_GLOBAL -> GlobalScope.declare(vm, frame.global(), (Str) a, in.n(), vm.toBoolean(b));
            case SET_SUPER ->
                Properties.setInherited(vm, a, b, frame.value(in.c()), frame.value(in.list()[0]), in.flag());
            case SET_PRIVATE -> PrivateMembers.set(vm, a, (Key) b, frame.value(in.c()));
            case APPEND -> vm.append((Obj) a, in.flag() ? null : b);
            case APPEND_ALL -> Iterators.spread(vm, (Obj) a, b, in.flag(), in.subject());

            case SET_PROTOTYPE -> Definitions.setPrototype(vm, (Obj) a, b);
            case COPY_PROPERTIES -> Definitions.copy(vm, (Obj) a, b, frame.values(in.list()));
            case REQUIRE_PROPERTIES -> Properties.requireProperties(vm, a, b, in.subject());
            case CLOSE -> Iterators.close(vm, (Obj) a, b);
            case REQUIRE_RESULT -> vm.requireIteratorResult(a);
            default -> throw new IllegalStateException("Unexpected instruction " + in.op());
        }
    }

    private static Value[] rest(Value[] arguments, int from) {
        return Arrays.copyOfRange(arguments, Math.min(from, arguments.length), arguments.length, Value[].class);
    }
}
