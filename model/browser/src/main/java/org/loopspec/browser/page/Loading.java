package org.loopspec.browser.page;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.browser.realm.Global;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;

/** How far a window's document has loaded. */
final class Loading implements Slots {
    /** How many things hold back the load event. */
    int delays;

    /** Whether the load event waits for nothing but those. */
    boolean awaitsLoad;

    /** The scripts that run, in this order, when parsing has ended. */
    final List<ScriptElement> deferred = new ArrayList<>();

    /** The inserted scripts that run in this order as soon as they can. */
    final List<ScriptElement> ordered = new ArrayList<>();

    static Loading edit(Vm vm, Obj window) {
        return vm.edit(
                Global.part(vm, window, Global.Link.LOADING, () -> vm.create(null, new Loading())), Loading.class);
    }

    @Override
    public Loading copy() {
        Loading copy = new Loading();
        copy.delays = delays;
        copy.awaitsLoad = awaitsLoad;
        copy.deferred.addAll(deferred);
        copy.ordered.addAll(ordered);
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(delays);
        tracer.flag(awaitsLoad);
        tracer.items(deferred);
        tracer.items(ordered);
    }
}
