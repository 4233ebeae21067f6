package org.loopspec.js.builtins.array;

import java.util.function.Predicate;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Member;
import org.loopspec.js.Num;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.builtins.iterator.View;

/** The methods that arrays and typed arrays have in common (ECMA-262, 23.1.3 and 23.2.3). */
public final class SequenceMethods {
    /** A method's code, given its opened receiver. */
    @FunctionalInterface
    public interface Method {
        Value call(Vm vm, Sequence self, Args args);
    }

    private final Declaration declaration;
    private final Sequence.Opener source;

    public SequenceMethods(Declaration declaration, Sequence.Opener source) {
        this.declaration = declaration;
        this.source = source;
    }

    public Member method(String name, int length, Method method) {
        Sequence.Opener receiver = source;
        return declaration.method(name, length, (vm, args) -> method.call(vm, receiver.open(vm, args), args));
    }

    /** Declares a method whose first argument must be a function. */
    public Member visitor(String name, Method method) {
        return method(name, 1, (vm, self, args) -> {
            Checks.callback(vm, args.get(0));
            return method.call(vm, self, args);
        });
    }

    /** Declares the methods whose code is the same for both. */
    public void declareShared() {
        method("at", 1, SequenceMethods::at).since(16);
        visitor("find", (vm, self, args) -> search(self, args, false, View.VALUES));
        visitor("findIndex", (vm, self, args) -> search(self, args, false, View.KEYS));
        visitor("findLast", (vm, self, args) -> search(self, args, true, View.VALUES))
                .since(18);
        visitor("findLastIndex", (vm, self, args) -> search(self, args, true, View.KEYS))
                .since(18);
        method("lastIndexOf", 1, SequenceMethods::lastIndexOf);
        method("reverse", 0, SequenceMethods::reverse);
        method("includes", 1, SequenceMethods::includes);
        method("indexOf", 1, SequenceMethods::indexOf);
        method("join", 1, Joining::join);
        visitor("forEach", (vm, self, args) -> {
            any(self, args, answer -> false);
            return Value.UNDEFINED;
        });
        visitor("every", (vm, self, args) -> Bool.of(!any(self, args, answer -> !vm.toBoolean(answer))));
        visitor("some", (vm, self, args) -> Bool.of(any(self, args, vm::toBoolean)));
        visitor("reduce", (vm, self, args) -> reduce(self, args, false)).passingFrom(1);
        visitor("reduceRight", (vm, self, args) -> reduce(self, args, true)).passingFrom(1);
        method("toLocaleString", 0, Joining::toLocaleString);
    }

    private static Value at(Vm vm, Sequence self, Args args) {
        long index = Checks.signedIndex(vm, args.get(0), self.length());
        return index >= 0 && index < self.length() ? self.get(index) : Value.UNDEFINED;
    }

    private static Value search(Sequence self, Args args, boolean backwards, View wanted) {
        for (long i = 0; i < self.length(); i++) {
            long index = backwards ? self.length() - 1 - i : i;
            Value element = self.get(index);
            if (self.vm().toBoolean(self.callBack(args, element, index))) {
                return wanted.of(self.vm(), Num.of(index), element);
            }
        }
        return wanted.of(self.vm(), Num.of(-1), Value.UNDEFINED);
    }

    private static Value includes(Vm vm, Sequence self, Args args) {
        for (long i = self.length() == 0 ? 0 : self.start(args.get(1)); i < self.length(); i++) {
            if (vm.sameValueZero(self.get(i), args.get(0))) {
                return Value.TRUE;
            }
        }
        return Value.FALSE;
    }

    private static Value indexOf(Vm vm, Sequence self, Args args) {
        return position(self, args.get(0), self.length() == 0 ? 0 : self.start(args.get(1)), 1);
    }

    private static Value lastIndexOf(Vm vm, Sequence self, Args args) {
        long last = self.length() - 1;
        long from = args.count() > 1 && last >= 0 ? Checks.signedIndex(vm, args.get(1), self.length()) : last;
        return position(self, args.get(0), Math.min(from, last), -1);
    }

    private static Value position(Sequence self, Value wanted, long from, int step) {
        for (long i = from; i >= 0 && i < self.length(); i += step) {
            Value element = self.find(i);
            if (element != null && self.vm().strictEquals(element, wanted)) {
                return Num.of(i);
            }
        }
        return Num.of(-1);
    }

    private static Value reverse(Vm vm, Sequence self, Args args) {
        for (long low = 0, high = self.length() - 1; low < high; low++, high--) {
            Value lower = self.find(low);
            Value upper = self.find(high);
            if (lower != null || upper != null) {
                self.put(low, upper);
                self.put(high, lower);
            }
        }
        return self.object();
    }

    private static boolean any(Sequence self, Args args, Predicate<Value> ends) {
        for (long i = 0; i < self.length(); i++) {
            Value element = self.visit(i);
            if (element != null && ends.test(self.callBack(args, element, i))) {
                return true;
            }
        }
        return false;
    }

    private static Value reduce(Sequence self, Args args, boolean backwards) {
        Value total = args.count() > 1 ? args.get(1) : null;
        for (long i = 0; i < self.length(); i++) {
            long index = backwards ? self.length() - 1 - i : i;
            Value element = self.visit(index);
            if (element != null) {
                total = total == null
                        ? element
                        : self.vm().call(args.get(0), Value.UNDEFINED, total, element, Num.of(index), self.object());
            }
        }
        if (total == null) {
            throw self.vm().typeError("Reduce of empty array with no initial value");
        }
        return total;
    }
}
