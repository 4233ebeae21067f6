package org.loopspec;

import org.loopspec.hosts.engine.Machine;
import org.loopspec.hosts.engine.Setup;
import org.loopspec.hosts.node.NodeMachine;
import org.loopspec.js.NotModelled;
import org.loopspec.loop.Place;
import org.loopspec.loop.node.NodeLoop;

/** The machine of each host. */
final class Machines {
    private Machines() {}

    static Machine of(Host host, Source source, Setup setup) {
        if (!host.isNode()) {
            throw new NotModelled("the host " + host.id());
        }
        if (source.isPage() || setup.hidden() || !setup.clicks().isEmpty()) {
            String message = "pages, clicks and hidden tabs need the host browser or html, not " + host.id();
            throw new Refusal(
                    Refusal.Kind.UNSUPPORTED, message, new Place(source.file().toString(), 0));
        }
        return new NodeMachine(setup, host.nodeVersion(), NodeLoop.of(host.nodeVersion()));
    }
}
