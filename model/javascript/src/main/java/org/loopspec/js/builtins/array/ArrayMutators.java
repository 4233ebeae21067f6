package org.loopspec.js.builtins.array;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.PlainArrays;
import org.loopspec.js.Unread;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The methods that change an array in place (ECMA-262, 23.1.3). */
final class ArrayMutators {
    private ArrayMutators() {}

    static void declare(Declaration d, SequenceMethods methods) {
        methods.method("copyWithin", 2, ArrayMutators::copyWithin);
        methods.method("fill", 1, ArrayMutators::fill).passingFrom(0);
        methods.method("pop", 0, ArrayMutators::pop);
        d.method("push", 1, ArrayMutators::push).passingFrom(0);
        methods.method("shift", 0, ArrayMutators::shift);
        methods.method("unshift", 1, (vm, self, args) -> insert(self, 0, args)).passingFrom(0);
        d.method("sort", 1, ArrayMutators::sort);
        methods.method("splice", 2, ArrayMutators::splice).passingFrom(2);
    }

    private static Value copyWithin(Vm vm, Sequence self, Args args) {
        long to = self.start(args.get(0));
        long from = self.start(args.get(1));
        long count = Math.min(self.end(args.get(2)) - from, self.length() - to);
        self.move(from, to, count, from < to && to < from + count);
        return self.object();
    }

    private static Value fill(Vm vm, Sequence self, Args args) {
        long start = self.start(args.get(1));
        long end = self.end(args.get(2));
        for (long i = start; i < end; i++) {
            self.set(i, args.get(0));
        }
        return self.object();
    }

    private static Value push(Vm vm, Args args) {
        Value discarded = args.count() == 1 ? Unread.push(vm, args.thisValue()) : null;
        if (discarded != null) {
            return discarded;
        }
        Sequence self = Sequence.receiver(vm, args);
        if (args.count() == 1
                && vm.isArray(self.object())
                && vm.trySetElement(self.object(), self.length(), args.get(0))) {
            return Num.of(self.length() + 1);
        }
        return insert(self, self.length(), args);
    }

    private static Value pop(Vm vm, Sequence self, Args args) {
        Value last = PlainArrays.tryPop(vm, self.object(), self.length());
        return last != null ? last : remove(self, self.length() - 1);
    }

    private static Value shift(Vm vm, Sequence self, Args args) {
        Value first = PlainArrays.tryShift(vm, self.object());
        return first != null ? first : remove(self, 0);
    }

    private static Value insert(Sequence self, long position, Args args) {
        long length = Splice.safeLength(self.vm(), self.length() + args.count());
        new Splice(position, 0, args.list(), length).applyTo(self);
        return Num.of(length);
    }

    private static Value remove(Sequence self, long position) {
        if (self.length() == 0) {
            self.setLength(0);
            return Value.UNDEFINED;
        }
        Value element = self.get(position);
        new Splice(position, 1, List.of(), self.length() - 1).applyTo(self);
        return element;
    }

    private static Value splice(Vm vm, Sequence self, Args args) {
        Splice splice = Splice.of(vm, self, args);
        Obj removed = ArrayCopiers.slice(self, splice.start(), splice.removed());
        splice.applyTo(self);
        return removed;
    }

    private static Value sort(Vm vm, Args args) {
        Value comparator = Sorting.comparator(vm, args.get(0));
        Sequence self = Sequence.receiver(vm, args);
        List<Value> items = new ArrayList<>();
        for (long i = 0; i < self.length(); i++) {
            Value element = self.find(i);
            if (element != null) {
                items.add(element);
            }
        }
        Sorting.sort(vm, items, comparator);
        for (long i = 0; i < self.length(); i++) {
            self.put(i, i < items.size() ? items.get((int) i) : null);
        }
        return self.object();
    }
}
