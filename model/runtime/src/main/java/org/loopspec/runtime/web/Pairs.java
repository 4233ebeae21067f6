package org.loopspec.runtime.web;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Symbol;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.errors.NodeErrors;

/** The slots of a list of names and values that a program can iterate over (Web IDL, 3.7.10). */
public interface Pairs extends Slots {
    /** One name and its value. */
    record Pair(String name, String value) implements Traceable {
        @Override
        public void trace(Tracer tracer) {
            tracer.text(name);
            tracer.text(value);
        }
    }

    /** The pairs to iterate over, as they are now. */
    List<Pair> pairs(Vm vm);

    /** Reads a sequence of pairs, or an object's properties. */
    static List<Pair> from(Vm vm, Obj source) {
        if (vm.get(source, Symbol.ITERATOR).isNullish()) {
            return vm.enumerableKeys(source).stream()
                    .map(key -> new Pair(key.text(), vm.toText(vm.get(source, key))))
                    .toList();
        }
        List<Pair> pairs = new ArrayList<>();
        vm.forEach(source, entry -> {
            List<Value> parts = entry instanceof Obj ? vm.toList(entry) : List.of();
            if (parts.size() != 2) {
                throw NodeErrors.typeError(
                        vm, "ERR_INVALID_TUPLE", "Each query pair must be an iterable [name, value] tuple");
            }
            pairs.add(new Pair(vm.toText(parts.get(0)), vm.toText(parts.get(1))));
        });
        return pairs;
    }

    /** The list with a pair in place of the first of that name, or else at the end, and with no other of that name. */
    static List<Pair> replacing(List<Pair> pairs, Pair pair) {
        List<Pair> changed = new ArrayList<>(pairs);
        int position = pairs.stream().map(Pair::name).toList().indexOf(pair.name);
        changed.removeIf(old -> old.name.equals(pair.name));
        changed.add(position < 0 ? changed.size() : position, pair);
        return changed;
    }
}
