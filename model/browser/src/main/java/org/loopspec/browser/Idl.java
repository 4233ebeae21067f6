package org.loopspec.browser;

import java.util.Map;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.events.EventClass;
import org.loopspec.runtime.web.events.EventState;

/** What Web IDL does for every interface, with Chromium's words for what goes wrong. */
public final class Idl {
    private Idl() {}

    /** Declares an interface object that a program cannot construct. */
    public static void sealed(Declaration d, String name, Intrinsic prototype) {
        d.constructor(name, 0, prototype, (vm, args) -> {
            throw vm.typeError("Illegal constructor");
        });
    }

    /** Begins an interface's prototype. */
    public static void prototype(Declaration d, String name, Intrinsic constructor) {
        d.instancesOf(constructor);
        d.tag(name);
        d.enumerable();
    }

    /** Checks that there is a first argument. */
    public static Value first(Vm vm, Args args, String owner) {
        if (args.count() == 0) {
            throw vm.typeError(failure(vm, args, owner) + "1 argument required, but only 0 present.");
        }
        return args.get(0);
    }

    /** The first argument, which must be a function. */
    public static Obj callback(Vm vm, Args args, String owner) {
        if (!vm.isCallable(first(vm, args, owner))) {
            throw vm.typeError(failure(vm, args, owner) + "parameter 1 is not of type 'Function'.");
        }
        return (Obj) args.get(0);
    }

    /** The start of a message about the running native function. */
    public static String failure(Vm vm, Args args, String owner) {
        return args.newTarget() != null
                ? "Failed to construct '" + owner + "': "
                : "Failed to execute '" + vm.nameOf(args.callee()) + "' on '" + owner + "': ";
    }

    /** A trusted event that neither bubbles nor can be canceled. */
    public static Obj event(Vm vm, String type) {
        return EventClass.EVENT.create(vm, type, Map.of(), EventState.Flag.TRUSTED);
    }
}
