package org.loopspec;

import org.loopspec.browser.BrowserMachine;
import org.loopspec.loop.Place;
import org.loopspec.loop.browser.BrowserLoop;
import org.loopspec.loop.node.NodeLoop;
import org.loopspec.node.NodeMachine;
import org.loopspec.runtime.engine.Machine;
import org.loopspec.runtime.engine.Setup;

/** The machine of each host. */
final class Machines {
    private Machines() {}

    static Machine of(Host host, Source source, Setup setup) {
        if (!host.isNode()) {
            return new BrowserMachine(setup, host == Host.HTML ? BrowserLoop.standard() : BrowserLoop.real());
        }
        if (source.isPage()
                || setup.circumstances().hidden()
                || !setup.circumstances().actions().isEmpty()) {
            String message = "pages, clicks and hidden tabs need the host browser or html, not " + host.id();
            throw new Refusal(
                    Refusal.Kind.UNSUPPORTED, message, new Place(source.file().toString(), 0));
        }
        return new NodeMachine(setup, host.nodeVersion(), NodeLoop.of(host.nodeVersion()));
    }
}
