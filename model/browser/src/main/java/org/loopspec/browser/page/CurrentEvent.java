package org.loopspec.browser.page;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.Shadow;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.realm.Globals;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Presumption;

/** {@code window.event} (DOM, 2.3). It lasts through the microtasks that follow a listener. */
public final class CurrentEvent {
    private static final Presumption UNREAD = new Presumption("event");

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
        if (UNREAD.holds(vm)) {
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

    public static Value of(Vm vm, Obj window) {
        UNREAD.refute(vm);

        Entry entry = vm.slots(
                Global.of(vm, Globals.get(vm, Browser.of(vm).agent())).value(Global.Link.EVENT, Value.UNDEFINED),
                Entry.class);
        if (entry == null) {
            return Value.UNDEFINED;
        }
        Node listening = Node.of(vm, vm.get(entry.event, "currentTarget"));
        boolean isOwn = listening == null
                ? window.equals(vm.get(entry.event, "currentTarget"))
                : Page.of(listening).window().equals(window);
        if (!Globals.windows(vm).equals(List.of(window))) {
            Site reader = vm.location();
            if (!isOwn || reader == null || !Site.isLibrary(reader.file())) {
                throw vm.notModelled("window.event among several windows");
            }
        }
        return listening != null && Shadow.hostOf(listening.root()) != null ? Value.UNDEFINED : entry.event;
    }
}
