package org.loopspec.node.system;

import org.loopspec.js.Declaration;
import org.loopspec.runtime.inspect.CustomInspection;

/** Objects whose printed form is Node's private fields, which the model does not have. */
public final class Opaque {
    private Opaque() {}

    public static void refusePrinting(Declaration prototype, String className) {
        prototype.method(CustomInspection.KEY, 0, (vm, args) -> {
            throw vm.notModelled("printing a " + className);
        });
    }
}
