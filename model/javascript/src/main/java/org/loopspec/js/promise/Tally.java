package org.loopspec.js.promise;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.AccessLog;
import org.loopspec.js.Bool;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Site;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Tracer;
import org.loopspec.js.Unread;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.stop.Limits;

/**
 * What a {@link PromiseCombinator} has gathered so far.
 *
 * @param finish the function that gets all the results
 * @param places a box for each input's result
 * @param missing a box for the count of those that are still empty
 * @param unplaced replaces the places, if the order of the results is presumed not to matter
 */
record Tally(
        PromiseCombinator kind,
        Value finish,
        List<Obj> places,
        Obj missing,
        @Nullable Unplaced unplaced) implements Slots {
    /** With fewer inputs, forgetting their places saves too little to be worth a presumption. */
    private static final int FEWEST_UNPLACED = 4;

    /**
     * Results without their places, so that nothing tells the inputs apart. If all are equal, that loses nothing.
     * Otherwise they make an {@link Unread} array.
     *
     * @param common a scope with the result that all have given so far, whether they were fulfilled, and whether any differed
     */
    record Unplaced(
            int count,
            Obj common,

            @Untraced("it only names a presumption that failed")
            Site site) {}

    static Obj create(Vm vm, PromiseCombinator kind, Value finish) {
        return vm.create(null, new Tally(kind, finish, new ArrayList<>(), vm.box(Num.of(1)), null));
    }

    /** Makes the place of one more input. */
    static Obj addInput(Vm vm, Obj object) {
        Tally tally = vm.edit(object, Tally.class);
        Limits.checkArrayLength(tally.places.size());
        Obj place = vm.newScope(new Value[1]);
        tally.places.add(place);
        tally.count(vm, 1);
        return place;
    }

    /** There are no more inputs. */
    static void close(Vm vm, Obj object) {
        Tally tally = vm.require(object, Tally.class);
        int inputs = tally.places.size();
        boolean mayForget = inputs >= FEWEST_UNPLACED && vm.toInt32(vm.unbox(tally.missing)) == inputs + 1;
        Site site = mayForget ? Unread.presumedSite(vm) : null;
        if (site != null) {
            Unplaced unplaced = new Unplaced(inputs, vm.newScope(new Value[3]), site);
            tally = new Tally(tally.kind, tally.finish, List.of(), tally.missing, unplaced);
            vm.setSlots(object, tally);
        }
        tally.countDown(vm);
    }

    /** Takes one input's result. */
    static Value take(Vm vm, Obj object, Obj place, boolean fulfilled, Value result) {
        Tally tally = vm.require(object, Tally.class);
        if (vm.variable(place, 0) != null) {
            return Value.UNDEFINED;
        }
        if (tally.unplaced == null) {
            vm.setBox(place, tally.entry(vm, fulfilled, result));
        } else {
            Obj common = tally.unplaced.common;
            vm.setBox(place, Value.TRUE);
            vm.noteUpdate(common, AccessLog.EVERYTHING);
            vm.unlogged(() -> merge(vm, common, Bool.of(fulfilled), result));
        }
        return tally.countDown(vm);
    }

    /** What is left does not depend on the order of the results. */
    private static Obj merge(Vm vm, Obj common, Value fulfilled, Value result) {
        Value known = vm.variable(common, 0);
        boolean differs = vm.variable(common, 2) != null
                || result instanceof Symbolic
                || (result instanceof Str text && text.opaque() != null)
                || (known != null && !(vm.sameValue(known, result) && fulfilled.equals(vm.variable(common, 1))));
        vm.setVariable(common, 0, differs ? Value.UNDEFINED : result);
        vm.setVariable(common, 1, differs ? Value.UNDEFINED : fulfilled);
        if (differs) {
            vm.setVariable(common, 2, Value.TRUE);
        }
        return common;
    }

    private Value entry(Vm vm, boolean fulfilled, Value result) {
        if (kind != PromiseCombinator.ALL_SETTLED) {
            return result;
        }
        Obj outcome = vm.newObject();
        vm.define(outcome, "status", Str.of(fulfilled ? "fulfilled" : "rejected"));
        vm.define(outcome, fulfilled ? "value" : "reason", result);
        return outcome;
    }

    private int count(Vm vm, int change) {
        int left = vm.toInt32(vm.unbox(missing)) + change;
        vm.setBox(missing, Num.of(left));
        return left;
    }

    private Value countDown(Vm vm) {
        if (vm.unlogged(() -> count(vm, -1)) > 0) {
            vm.noteUpdate(missing, AccessLog.COUNT);
            return Value.UNDEFINED;
        }
        vm.noteWrite(missing, AccessLog.COUNT);
        Obj result = results(vm);
        if (kind == PromiseCombinator.ANY) {
            Obj error = vm.newError(ErrorType.AGGREGATE_ERROR, "All promises were rejected");
            vm.define(error, "errors", result, Property.METHOD);
            result = error;
        }
        return vm.call(finish, Value.UNDEFINED, result);
    }

    private Obj results(Vm vm) {
        if (unplaced != null && vm.variable(unplaced.common, 2) != null) {
            return Unread.array(vm, unplaced.count, unplaced.site);
        }
        Obj array = vm.newArray();
        for (Obj place : places) {
            vm.append(array, vm.unbox(place));
        }
        for (int i = 0; unplaced != null && i < unplaced.count; i++) {
            boolean fulfilled = Value.TRUE.equals(vm.variable(unplaced.common, 1));
            vm.append(array, entry(vm, fulfilled, vm.unbox(unplaced.common)));
        }
        return array;
    }

    @Override
    public Tally copy() {
        return new Tally(kind, finish, new ArrayList<>(places), missing, unplaced);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.constant(kind);
        tracer.value(finish);
        tracer.value(missing);
        tracer.values(places);
        tracer.integer(unplaced == null ? 0 : unplaced.count);
        tracer.value(unplaced == null ? null : unplaced.common);
    }
}
