package org.loopspec.js.builtins.array;

import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Obj;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** The methods that make a new array from an old one (ECMA-262, 23.1.3). */
final class ArrayCopiers {
    private ArrayCopiers() {}

    static void declare(Declaration d, SequenceMethods methods) {
        d.method("concat", 1, ArrayCopiers::concat).passingFrom(0);
        methods.method("slice", 2, (vm, self, args) -> {
            long start = self.start(args.get(0));
            return slice(self, start, Math.max(0, self.end(args.get(1)) - start));
        });
        methods.visitor("filter", ArrayCopiers::filter);
        methods.method("flat", 0, ArrayCopiers::flat).since(11);
        methods.visitor("flatMap", ArrayCopiers::flatMap).since(11);
        methods.visitor("map", ArrayCopiers::map);
        methods.method(
                        "toReversed",
                        0,
                        (vm, self, args) -> tabulate(vm, self.length(), i -> self.get(self.length() - 1 - i)))
                .since(20);
        d.method("toSorted", 1, ArrayCopiers::toSorted).since(20);
        methods.method("toSpliced", 2, ArrayCopiers::toSpliced).passingFrom(2).since(20);
        methods.method("with", 2, ArrayCopiers::with).passingFrom(1).since(20);
    }

    private static Value concat(Vm vm, Args args) {
        Obj first = vm.toObject(Checks.coercible(vm, args, "Array"));
        Obj result = ArrayConstructor.species(vm, first, 0);
        long length = 0;
        for (int i = -1; i < args.count(); i++) {
            Value part = i < 0 ? first : args.get(i);
            if (part instanceof Obj object && spreads(vm, object)) {
                Sequence source = Sequence.of(vm, object);
                long end = Splice.safeLength(vm, length + source.length());
                copy(source, 0, source.length(), result, length);
                length = end;
            } else {
                vm.define(result, length++, part);
            }
        }
        return ArrayConstructor.withLength(vm, result, length);
    }

    private static boolean spreads(Vm vm, Obj object) {
        Value declared = vm.get(object, Symbol.IS_CONCAT_SPREADABLE);
        return declared.isUndefined() ? vm.isArray(object) : vm.toBoolean(declared);
    }

    private static void copy(Sequence source, long start, long count, Obj target, long offset) {
        for (long i = 0; i < count; i++) {
            Value element = source.find(start + i);
            if (element != null) {
                source.vm().define(target, offset + i, element);
            }
        }
    }

    static Obj slice(Sequence self, long start, long count) {
        Obj result = ArrayConstructor.species(self.vm(), self.object(), count);
        copy(self, start, count, result, 0);
        return ArrayConstructor.withLength(self.vm(), result, count);
    }

    private static Value filter(Vm vm, Sequence self, Args args) {
        Obj result = ArrayConstructor.species(vm, self.object(), 0);
        long count = 0;
        for (long i = 0; i < self.length(); i++) {
            Value element = self.find(i);
            if (element != null && vm.toBoolean(self.callBack(args, element, i))) {
                vm.define(result, count++, element);
            }
        }
        return result;
    }

    private static Value map(Vm vm, Sequence self, Args args) {
        Obj result = ArrayConstructor.species(vm, self.object(), self.length());
        for (long i = 0; i < self.length(); i++) {
            Value element = self.find(i);
            if (element != null) {
                vm.define(result, i, self.callBack(args, element, i));
            }
        }
        return result;
    }

    private static Value flat(Vm vm, Sequence self, Args args) {
        double depth = args.get(0).isUndefined() ? 1 : vm.toIntegerOrInfinity(args.get(0));
        Obj result = ArrayConstructor.species(vm, self.object(), 0);
        flatten(self, null, depth, result, 0);
        return result;
    }

    private static Value flatMap(Vm vm, Sequence self, Args args) {
        Obj result = ArrayConstructor.species(vm, self.object(), 0);
        flatten(self, args, 1, result, 0);
        return result;
    }

    /** The standard's FlattenIntoArray, which gives the index after the last one filled. */
    private static long flatten(Sequence source, @Nullable Args mapper, double depth, Obj target, long start) {
        Vm vm = source.vm();
        vm.descend();
        try {
            long next = start;
            for (long i = 0; i < source.length(); i++) {
                Value element = source.find(i);
                if (element == null) {
                    continue;
                }
                Value item = mapper == null ? element : source.callBack(mapper, element, i);
                if (depth > 0 && vm.isArray(item)) {
                    next = flatten(Sequence.of(vm, (Obj) item), null, depth - 1, target, next);
                } else {
                    vm.define(target, next++, item);
                }
            }
            return next;
        } finally {
            vm.ascend();
        }
    }

    private static Obj tabulate(Vm vm, long length, LongFunction<Value> element) {
        Obj result = ArrayConstructor.plain(vm, length);
        for (long i = 0; i < length; i++) {
            vm.define(result, i, element.apply(i));
        }
        return result;
    }

    private static Value toSorted(Vm vm, Args args) {
        Value comparator = Sorting.comparator(vm, args.get(0));
        Sequence self = Sequence.receiver(vm, args);
        List<Value> items =
                Sequence.of(vm, tabulate(vm, self.length(), self::get)).toList();
        Sorting.sort(vm, items, comparator);
        return vm.newArray(items);
    }

    private static Value toSpliced(Vm vm, Sequence self, Args args) {
        Splice splice = Splice.of(vm, self, args);
        return tabulate(vm, splice.newLength(), i -> {
            long offset = i - splice.start();
            if (offset < 0) {
                return self.get(i);
            }
            return offset < splice.inserted().size()
                    ? splice.inserted().get((int) offset)
                    : self.get(i + self.length() - splice.newLength());
        });
    }

    private static Value with(Vm vm, Sequence self, Args args) {
        long index = Checks.signedIndex(vm, args.get(0), self.length());
        if (index < 0 || index >= self.length()) {
            throw vm.rangeError("Invalid index : " + Checks.show(vm, args.get(0)));
        }
        return tabulate(vm, self.length(), i -> i == index ? args.get(1) : self.get(i));
    }
}
