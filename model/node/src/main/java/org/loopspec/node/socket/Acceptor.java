package org.loopspec.node.socket;

import org.loopspec.js.Traceable;

/** Hears of the connections that a listening handle accepts. */
public interface Acceptor extends Traceable {
    /** Makes the handle that the next connection will have. */
    SocketHandle newClient(SocketHandle server);

    void accepted(SocketHandle server, SocketHandle client);
}
