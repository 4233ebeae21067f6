package org.loopspec.js.builtins.collection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.AccessLog;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.iterator.IteratorSlots;
import org.loopspec.js.builtins.iterator.Iterators;
import org.loopspec.js.builtins.iterator.View;

/** The slots of an iterator over a Map or Set (ECMA-262, 24.1.5 and 24.2.6). The collection is null once it is done. */
public record TableIterator(Table.Kind kind, @Nullable Obj collection, long ticket, View view)
        implements IteratorSlots {
    private static final Intrinsic OF_MAP = prototype(Table.Kind.MAP);
    private static final Intrinsic OF_SET = prototype(Table.Kind.SET);

    private static Intrinsic prototype(Table.Kind kind) {
        return Intrinsic.of(
                kind.className().concat("Iterator.prototype"),
                d -> Iterators.declare(
                        d,
                        kind.className().concat(" Iterator"),
                        cursor -> cursor instanceof TableIterator it && it.kind == kind));
    }

    static Obj over(Vm vm, Obj collection, View view) {
        Table table = vm.update(collection, Table.class, AccessLog.BOOKKEEPING);
        table.countIterators(1);
        return vm.newObject(
                table.kind() == Table.Kind.MAP ? OF_MAP : OF_SET, new TableIterator(table.kind(), collection, 0, view));
    }

    /** The entries that are still to come. */
    public List<Table.Entry> remaining(Vm vm) {
        return collection == null
                ? List.of()
                : vm.require(collection, Table.class).entriesFrom(ticket);
    }

    @Override
    public @Nullable Value advance(Vm vm, Obj self) {
        if (collection == null) {
            return null;
        }
        Table.Entry entry = vm.require(collection, Table.class).next(ticket);
        if (entry == null) {
            vm.update(collection, Table.class, AccessLog.BOOKKEEPING).countIterators(-1);
            vm.setSlots(self, new TableIterator(kind, null, 0, view));
            return null;
        }
        vm.setSlots(self, new TableIterator(kind, collection, entry.ticket() + 1, view));
        return view.of(vm, entry.key(), entry.value());
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.constant(kind);
        tracer.value(collection);
        tracer.integer(ticket);
        tracer.constant(view);
    }
}
