package org.loopspec.hosts.node.lib;

import org.loopspec.hosts.node.lib.buffer.Buffers;
import org.loopspec.hosts.web.WebGlobals;
import org.loopspec.js.Declaration;

/** The globals of Node that have nothing to do with its loop. */
public final class SharedGlobals {
    private SharedGlobals() {}

    public static void declare(Declaration d) {
        WebGlobals.declare(d);
        d.lazy("Buffer", () -> Buffers.CONSTRUCTOR);
    }
}
