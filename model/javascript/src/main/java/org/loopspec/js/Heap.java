package org.loopspec.js;

import io.vavr.collection.HashMap;
import java.util.List;
import java.util.function.Predicate;

/** An immutable heap: the cells that differ from those their objects were born with. Threads may share it. */
public final class Heap {
    final Realm realm;
    final HashMap<Obj, Cell> overrides;

    /** In order of name. Any code can reach an intrinsic, so these are roots. */
    final List<Obj> modifiedIntrinsics;

    final BaseHeap base;

    final long nextSerial;

    /** See {@link WorkingHeap#asyncContext}. It is a root. */
    final Value asyncContext;

    Heap(
            Realm realm,
            HashMap<Obj, Cell> overrides,
            List<Obj> modifiedIntrinsics,
            BaseHeap base,
            long nextSerial,
            Value asyncContext) {
        this.asyncContext = asyncContext;
        this.base = base;
        this.realm = realm;
        this.overrides = overrides;
        this.modifiedIntrinsics = modifiedIntrinsics;
        this.nextSerial = nextSerial;
    }

    public static Heap empty(Engine engine) {
        return new Heap(Realm.of(engine), HashMap.empty(), List.of(), BaseHeap.NONE, 0, Value.UNDEFINED);
    }

    public Engine engine() {
        return realm.engine;
    }

    /** How many objects are in its {@link BaseHeap}. */
    public int baseSize() {
        return base.members().size();
    }

    /** How many overrides are held, garbage included: the measure of when {@link Fingerprinter#sweep} pays. */
    public int overrideCount() {
        return overrides.size() - base.overrides() - base.written().size();
    }

    Cell cellOf(Obj object) {
        Cell birth = object.birth();
        return object.latest == birth ? birth : overrides.getOrElse(object, birth);
    }

    Summary summaryOf(Obj object) {
        Cell cell = cellOf(object);
        Summary summary = cell.summary;
        if (summary == null) {
            summary = new Summary(cell);
            cell.summary = summary;
        }
        return summary;
    }

    Heap retaining(Predicate<Obj> live) {
        return new Heap(
                realm,
                overrides.filterKeys(object -> live.test(object) || base.member(object) != null),
                modifiedIntrinsics,
                base,
                nextSerial,
                asyncContext);
    }

    /** The same heap with nothing set aside, so that a walk of it finds what has become garbage since. */
    public Heap whole() {
        return new Heap(realm, overrides, modifiedIntrinsics, BaseHeap.NONE, nextSerial, asyncContext);
    }

    Heap settingAside(List<Value> reached) {
        return new Heap(realm, overrides, modifiedIntrinsics, BaseHeap.of(this, reached), nextSerial, asyncContext);
    }
}
