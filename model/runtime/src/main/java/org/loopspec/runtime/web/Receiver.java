package org.loopspec.runtime.web;

import org.loopspec.js.Args;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Vm;
import org.loopspec.runtime.errors.NodeErrors;

/** The check that a method of a Web interface was called on an instance of it. */
public final class Receiver {
    private Receiver() {}

    public static <T extends Slots> T slots(Vm vm, Args args, Class<T> type, String interfaceName) {
        T slots = vm.slots(args.thisValue(), type);
        if (slots == null) {
            throw NodeErrors.invalidThis(vm, interfaceName);
        }
        return slots;
    }

    public static <T extends Slots> T edit(Vm vm, Args args, Class<T> type, String interfaceName) {
        slots(vm, args, type, interfaceName);
        return vm.edit((Obj) args.thisValue(), type);
    }
}
