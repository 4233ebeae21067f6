package org.loopspec.node.fs;

import java.nio.file.Path;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** Tells bindings/fs_event_wrap.js of each change to the disk, once the program has begun to watch. */
final class Watches {
    private static final Intrinsic LISTENER = Intrinsic.of("fs.watches", d -> d.inherits(null));

    private Watches() {}

    static void listen(Vm vm, Value listener) {
        vm.define(vm.intrinsic(LISTENER), "listener", listener);
    }

    /** The event is "rename" if a name comes or goes, and otherwise "change". */
    static void tell(Vm vm, String event, Path path) {
        if (!vm.isPristine(LISTENER)) {
            vm.call(
                    vm.get(vm.intrinsic(LISTENER), "listener"),
                    Value.UNDEFINED,
                    Str.of(event),
                    Str.of(path.toString()));
        }
    }
}
