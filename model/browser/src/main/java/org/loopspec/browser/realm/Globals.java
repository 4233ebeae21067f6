package org.loopspec.browser.realm;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.console.Console;

/** Every realm of the run, in order of creation. Those of one agent share the standard built-ins. */
public final class Globals {
    private static final Intrinsic ALL = Intrinsic.of("browser.globals", d -> d.array());

    /** Stands for the agent that a new realm starts. */
    public static final int NEW_AGENT = -1;

    private Globals() {}

    public static Obj create(Vm vm, Intrinsic template, int agent, Address address) {
        Obj all = vm.intrinsic(ALL);
        int id = (int) vm.lengthOf(all);
        Obj global = vm.newGlobal(template);
        vm.setSlots(global, new Global(id, agent == NEW_AGENT ? id : agent, address));
        if (id > 0) {
            // Pages often replace console.log, and that must not reach their workers and frames.
            vm.define(global, "console", vm.copyOf(Console.OBJECT), Property.METHOD);
        }
        vm.append(all, global);
        return global;
    }

    /** False until the first task has made the page's window. */
    public static boolean hasPage(Vm vm) {
        return !vm.isPristine(ALL);
    }

    public static Obj get(Vm vm, int id) {
        return (Obj) vm.get(vm.intrinsic(ALL), id);
    }

    /** The open windows of the running agent, each before its children. */
    public static List<Obj> windows(Vm vm) {
        List<Obj> windows = new ArrayList<>();
        for (Value each : vm.elementsOf(vm.intrinsic(ALL))) {
            Global global = Global.of(vm, (Obj) each);
            if (global.agent() == Browser.of(vm).agent() && global.document() != null && !global.isClosed()) {
                windows.add((Obj) each);
            }
        }
        return windows;
    }
}
