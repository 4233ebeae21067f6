package org.loopspec.runtime.web;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.web.Pairs.Pair;
import org.loopspec.runtime.web.blob.Blob;

/**
 * The methods that {@code URLSearchParams} and {@code FormData} share.
 *
 * @param holdsFiles whether a value could be a file, and so cannot be given to {@code has} or {@code delete}
 */
public record PairList(Class<? extends Pairs> type, String name, Store store, boolean holdsFiles) {
    /** Gives an instance new pairs. */
    public interface Store {
        void put(Vm vm, Obj self, List<Pair> pairs);
    }

    public void declare(Declaration d) {
        d.method(
                "append",
                2,
                (vm, args) -> write(
                        vm,
                        args,
                        Stream.concat(read(vm, args), Stream.of(pair(vm, args))).toList()));
        d.method(
                "delete",
                1,
                (vm, args) -> write(
                        vm,
                        args,
                        read(vm, args).filter(selection(vm, args).negate()).toList()));
        d.method("get", 1, (vm, args) -> values(vm, args).findFirst().orElse(Value.NULL));
        d.method("getAll", 1, (vm, args) -> vm.newArray(values(vm, args).toList()));
        d.method("has", 1, (vm, args) -> Bool.of(read(vm, args).anyMatch(selection(vm, args))));
        d.method(
                "set",
                2,
                (vm, args) -> write(vm, args, Pairs.replacing(read(vm, args).toList(), pair(vm, args))));

        PairIterator.declare(d, name);
    }

    /** The method {@code sort}. */
    public Value sort(Vm vm, Args args) {
        return write(
                vm,
                args,
                read(vm, args).sorted(Comparator.comparing(Pair::name)).toList());
    }

    public Stream<Pair> read(Vm vm, Args args) {
        return Receiver.slots(vm, args, type, name).pairs(vm).stream();
    }

    private Pair pair(Vm vm, Args args) {
        if (args.count() < 2) {
            throw NodeErrors.missingArgs(vm, "name", "value");
        }
        if (holdsFiles && (args.count() > 2 || vm.slots(args.get(1), Blob.class) != null)) {
            throw vm.notModelled("a file in a " + name);
        }
        return new Pair(vm.toText(args.get(0)), vm.toText(args.get(1)));
    }

    private Predicate<Pair> selection(Vm vm, Args args) {
        String wanted = name(vm, args);
        return args.get(1).isUndefined() || holdsFiles ? pair -> pair.name().equals(wanted) : pair(vm, args)::equals;
    }

    private static String name(Vm vm, Args args) {
        if (args.count() == 0) {
            throw NodeErrors.missingArgs(vm, "name");
        }
        return vm.toText(args.get(0));
    }

    private Stream<Value> values(Vm vm, Args args) {
        Stream<Pair> pairs = read(vm, args);
        String wanted = name(vm, args);
        return pairs.filter(pair -> pair.name().equals(wanted)).map(pair -> Str.of(pair.value()));
    }

    private Value write(Vm vm, Args args, List<Pair> pairs) {
        store.put(vm, (Obj) args.thisValue(), pairs);
        return Value.UNDEFINED;
    }
}
