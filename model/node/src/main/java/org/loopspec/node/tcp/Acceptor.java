package org.loopspec.node.tcp;

import org.loopspec.js.Traceable;

/** Hears of the connections that a listening handle accepts. */
public interface Acceptor extends Traceable {
    /** Makes the handle that the next connection will have. */
    TcpHandle newClient(TcpHandle server);

    void accepted(TcpHandle server, TcpHandle client);
}
