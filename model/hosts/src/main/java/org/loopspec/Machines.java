package org.loopspec;

import java.util.Optional;
import org.loopspec.browser.BrowserMachine;
import org.loopspec.loop.Place;
import org.loopspec.loop.browser.BrowserLoop;
import org.loopspec.loop.node.NodeLoop;
import org.loopspec.node.NodeMachine;
import org.loopspec.node.library.Installation;
import org.loopspec.node.library.LibraryChoice;
import org.loopspec.node.library.NodeLibrary;
import org.loopspec.runtime.engine.Circumstances;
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

    /** The host of another Node that is installed, if this is a Node host whose own is not. */
    static Optional<Host> installedInsteadOf(Host host, Circumstances circumstances) {
        if (!host.isNode()
                || LibraryChoice.find(circumstances, node -> node.major() == host.nodeVersion())
                        .isPresent()) {
            return Optional.empty();
        }
        return LibraryChoice.find(
                        circumstances,
                        node -> node.major() >= NodeLibrary.OLDEST
                                && hostOf(node).isPresent())
                .flatMap(Machines::hostOf);
    }

    private static Optional<Host> hostOf(Installation node) {
        return Host.named("node" + node.major());
    }
}
