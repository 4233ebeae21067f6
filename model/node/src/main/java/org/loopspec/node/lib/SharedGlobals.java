package org.loopspec.node.lib;

import org.loopspec.js.Declaration;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.runtime.web.WebGlobals;

/** The globals of Node that have nothing to do with its loop. */
public final class SharedGlobals {
    private SharedGlobals() {}

    public static void declare(Declaration d) {
        WebGlobals.declare(d);
        d.lazy("Buffer", () -> Buffers.CONSTRUCTOR);
    }
}
