package org.loopspec.browser.scope;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.Browser;
import org.loopspec.browser.Global;
import org.loopspec.browser.Globals;
import org.loopspec.browser.page.Mention;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** {@code window.event} (DOM, 2.3). It lasts through the microtasks that follow a listener. */
public final class CurrentEvent {
    private record Entry(Obj event, Value outer) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.value(event);
            tracer.value(outer);
        }
    }

    private CurrentEvent() {}

    /** A listener is to be called with an event or, for null, the innermost one is done. */
    public static void change(Vm vm, @Nullable Obj event) {
        if (!Mention.THE_CURRENT_EVENT.isIn(vm)) {
            return;
        }
        Obj owner = Globals.get(vm, Browser.of(vm).agent());
        Value present = Global.of(vm, owner).value(Global.Link.EVENT, Value.UNDEFINED);
        Entry entry = vm.slots(present, Entry.class);
        if (event != null) {
            Global.edit(vm, owner)
                    .link(Global.Link.EVENT, vm.newObject(Intrinsics.OBJECT_PROTOTYPE, new Entry(event, present)));
        } else if (entry != null) {
            Global.edit(vm, owner).link(Global.Link.EVENT, entry.outer);
        }
    }

    static Value of(Vm vm, Obj window) {
        if (!Mention.THE_CURRENT_EVENT.isIn(vm) || !Globals.windows(vm).equals(List.of(window))) {
            throw vm.notModelled("window.event, among several windows or by a computed name,");
        }
        Entry entry = vm.slots(Global.of(vm, window).value(Global.Link.EVENT, Value.UNDEFINED), Entry.class);
        return entry == null ? Value.UNDEFINED : entry.event;
    }
}
