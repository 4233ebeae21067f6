package org.loopspec.js;

import static java.util.Objects.requireNonNull;

import io.vavr.collection.HashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A private, copy-on-write view of a {@link Heap}. Every read and write of a cell goes through it. */
public abstract sealed class WorkingHeap permits Vm {
    /** An epoch is the number of a lineage, and in these low bits how often that lineage has been frozen. */
    private static final int FREEZE_BITS = 24;

    private static final AtomicLong LINEAGES = new AtomicLong(Cell.PRISTINE);

    final Realm realm;
    long epoch;

    private HashMap<Obj, Cell> overrides;
    private List<Obj> modifiedIntrinsics;
    private BaseHeap base;
    private long nextSerial;
    private Value asyncContext;
    private long writes;
    private long oldestWritten = Long.MAX_VALUE;
    /** See {@link Unread#presumeOfCombinators}. */
    @Nullable
    Predicate<Site> unreadCombinators;

    private @Nullable AccessLog log;
    private long firstUnlogged;

    WorkingHeap(Heap heap) {
        realm = heap.realm;
        goOnFrom(heap);
    }

    /** Drops what it holds, and becomes a view of another heap of the same engine. */
    public final void goOnFrom(Heap heap) {
        epoch = newLineage();
        overrides = heap.overrides;
        modifiedIntrinsics = heap.modifiedIntrinsics;
        base = heap.base;
        nextSerial = heap.nextSerial;
        asyncContext = heap.asyncContext;
    }

    /** The heap as it is now. Later writes go to copies. */
    public final Heap freeze() {
        epoch = isOfLineage(epoch + 1) ? epoch + 1 : newLineage();
        return new Heap(realm, overrides, modifiedIntrinsics, base, nextSerial, asyncContext);
    }

    /**
     * The value that a host attaches to the running code, and that promise jobs inherit from the code that asked for
     * them: V8's continuation-preserved embedder data. It is undefined between macrotasks.
     */
    public final Value asyncContext() {
        return asyncContext;
    }

    public final void setAsyncContext(Value context) {
        asyncContext = context;
    }

    /** Runs an action in a context, and then goes back to the present one. */
    public final void inAsyncContext(Value context, Runnable action) {
        Value outer = asyncContext;
        asyncContext = context;
        try {
            action.run();
        } finally {
            asyncContext = outer;
        }
    }

    public final Engine engine() {
        return realm.engine;
    }

    public final Obj intrinsic(Intrinsic key) {
        return realm.resolve(key);
    }

    /** Whether the program has left an intrinsic as it was declared. */
    public final boolean isPristine(Intrinsic key) {
        return read(intrinsic(key), AccessLog.EVERYTHING).epoch == Cell.PRISTINE;
    }

    /** The value that an intrinsic's property was declared with, or undefined. */
    public final Value original(Intrinsic holder, Key key) {
        Property declared = ((ObjectCell) intrinsic(holder).birth()).named(key);
        return declared == null ? Value.UNDEFINED : declared.value();
    }

    /**
     * Makes the standard built-ins, whose names are capitalised, pristine again, and then gives them the changes that
     * an earlier call took off them. This lets each agent have built-ins of its own.
     *
     * @return the changes that were taken off, which must never reach a program as a value; null if there were none
     */
    public final @Nullable Obj exchangeBuiltins(@Nullable Obj changes) {
        return exchangeBuiltins(changes, name -> Character.isUpperCase(name.charAt(0)));
    }

    /** The same, for the built-in objects whose names pass a test. */
    public final @Nullable Obj exchangeBuiltins(@Nullable Obj changes, Predicate<String> isOwn) {
        List<Value> taken = new ArrayList<>();
        for (Obj builtin : modifiedIntrinsics) {
            if (isOwn.test(builtin.toString())) {
                Cell changed = current(builtin);
                epoch = newLineage();
                overrides = overrides.remove(builtin);
                taken.addAll(List.of(builtin, allocate(changed.copy(epoch))));
                writes++;
            }
        }
        if (!taken.isEmpty()) {
            modifiedIntrinsics =
                    modifiedIntrinsics.stream().filter(overrides::containsKey).toList();
        }
        for (int i = 0; changes != null && i < variableCount(changes); i += 2) {
            Obj builtin = (Obj) requireNonNull(variable(changes, i));
            noteModified(builtin);
            override(builtin, current((Obj) requireNonNull(variable(changes, i + 1))));
            writes++;
        }
        return taken.isEmpty() ? null : newScope(taken.toArray(new Value[0]));
    }

    /** Grows with every write to any cell. */
    public final long writeCount() {
        return writes;
    }

    /** How many objects, scopes and symbols this heap's history has made. */
    public final long allocationCount() {
        return nextSerial;
    }

    /**
     * The {@link #allocationCount} at the birth of the oldest object written since the last call. Storing a symbolic
     * value in an existing variable or property does not count.
     */
    public final long takeOldestWritten() {
        long oldest = oldestWritten;
        oldestWritten = Long.MAX_VALUE;
        return oldest;
    }

    /** Records an effect outside the heap, such as output, so that the loop it is in is no busy-wait. */
    public final void noteHostEffect() {
        writes++;
        oldestWritten = -1;
    }

    /** Starts to report accesses of what exists now, or with null stops. */
    public final void logAccesses(@Nullable AccessLog newLog) {
        log = newLog;
        firstUnlogged = nextSerial;
    }

    public final Symbol newSymbol(@Nullable String description) {
        return new Symbol(description, null, false, nextSerial++);
    }

    /** A private name, such as {@code #x}. */
    public final Symbol newPrivateName(String name) {
        return new Symbol(name, null, true, nextSerial++);
    }

    /** A scope that takes over the given array. It must never reach a program as a value. */
    public final Obj newScope(@Nullable Value[] variables) {
        return allocate(new ScopeCell(epoch, variables));
    }

    public final Obj copyScope(Obj scope) {
        return allocate(readCell(scope, AccessLog.EVERYTHING).copy(epoch));
    }

    /** A variable of a scope, or null if it is not yet initialised. */
    public final @Nullable Value variable(Obj scope, int position) {
        return ((ScopeCell) readCell(scope, position)).variables[position];
    }

    public final int variableCount(Obj scope) {
        return ((ScopeCell) current(scope)).variables.length;
    }

    /** Whether a box has a value. That never changes back, so asking does not count as a read once it has one. */
    public final boolean isInitialized(Obj box) {
        return ((ScopeCell) current(box)).variables[0] != null || variable(box, 0) != null;
    }

    public final void setVariable(Obj scope, int position, Value value) {
        noteWrite(scope, position);
        ((ScopeCell) writable(scope, value instanceof Symbolic)).variables[position] = value;
    }

    final Obj allocate(Cell cell) {
        return new Obj(nextSerial++, cell);
    }

    final ObjectCell read(Obj object, long part) {
        return (ObjectCell) readCell(object, part);
    }

    final ObjectCell read(Obj object, Key key) {
        if (log != null) {
            noteRead(object, AccessLog.partOf(key));
        }
        return (ObjectCell) current(object);
    }

    /** The cell, for asking what kind of object this is. That never changes, so it is no read. */
    final ObjectCell kindOf(Obj object) {
        return (ObjectCell) current(object);
    }

    final ObjectCell write(Obj object, long part) {
        noteWrite(object, part);
        return (ObjectCell) writable(object, false);
    }

    /** The cell in which to change a property; with {@code symbolic}, only to give it a symbolic value. */
    final ObjectCell write(Obj object, Key key, boolean symbolic) {
        if (log != null) {
            noteWrite(object, AccessLog.partOf(key));
        }
        return (ObjectCell) writable(object, symbolic);
    }

    final ObjectCell update(Obj object, long part) {
        noteUpdate(object, part);
        return (ObjectCell) writable(object, false);
    }

    /** Tells the log of a read. Like the two below, this is for what a host knows about its own data. */
    public final void noteRead(Obj object, long part) {
        if (log != null && object.serial < firstUnlogged) {
            log.read(object, part);
        }
    }

    public final void noteWrite(Obj object, long part) {
        if (log != null && object.serial < firstUnlogged) {
            log.write(object, part);
        }
    }

    public final void noteUpdate(Obj object, long part) {
        if (log != null && object.serial < firstUnlogged) {
            log.update(object, part);
        }
    }

    public final void noteAppend(Obj object, long part) {
        Site site = log != null && object.serial < firstUnlogged ? log.append(object, part) : null;
        if (site != null) {
            ((ObjectCell) writable(object, false)).forgetOrder(part, site);
        }
    }

    /** Who hears of the accesses to an object, if anyone does. */
    public final @Nullable AccessLog logOf(Obj object) {
        return object.serial < firstUnlogged ? log : null;
    }

    final boolean isScope(Obj object) {
        return current(object) instanceof ScopeCell;
    }

    /** Does something whose accesses the caller reports in its own way. */
    public final <T> T unlogged(Supplier<T> action) {
        AccessLog suspended = log;
        log = null;
        try {
            return action.get();
        } finally {
            log = suspended;
        }
    }

    private Cell readCell(Obj object, long part) {
        noteRead(object, part);
        return current(object);
    }

    private Cell current(Obj object) {
        Cell cell = object.latest;
        return cell == object.birth || isOfLineage(cell.epoch) ? cell : overridden(object);
    }

    /** Whether an epoch is of this view's own history, which has no branches: its latest copy of a cell is the present one. */
    private boolean isOfLineage(long other) {
        return (other ^ epoch) >>> FREEZE_BITS == 0;
    }

    private static long newLineage() {
        return LINEAGES.incrementAndGet() << FREEZE_BITS;
    }

    private Cell overridden(Obj object) {
        return overrides.getOrElse(object, object.birth());
    }

    private Cell writable(Obj object, boolean symbolic) {
        writes++;
        if (object.serial < oldestWritten && !symbolic) {
            oldestWritten = object.serial;
        }
        Cell cell = current(object);
        return cell.epoch == epoch ? cell : override(object, cell);
    }

    private void noteModified(Obj object) {
        List<Obj> modified = new ArrayList<>(modifiedIntrinsics);
        int position = 0;
        while (position < modified.size() && modified.get(position).toString().compareTo(object.toString()) < 0) {
            position++;
        }
        modified.add(position, object);
        modifiedIntrinsics = modified;
    }

    private Cell override(Obj object, Cell frozen) {
        if (frozen.epoch == Cell.PRISTINE) {
            noteModified(object);
        }
        base = base.writing(object);
        Cell copy = frozen.copy(epoch);
        overrides = overrides.put(object, copy);
        object.latest = copy;
        return copy;
    }
}
