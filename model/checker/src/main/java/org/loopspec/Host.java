package org.loopspec;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A host whose event loop is modelled. */
public enum Host {
    NODE10(10),
    NODE20(20),
    NODE22(22),
    NODE24(24),
    NODE26(26),
    /** The HTML standard, with named deviations for what Chromium and Firefox do. */
    BROWSER(0),
    /** The HTML standard alone. */
    HTML(0);

    private final int nodeVersion;

    Host(int nodeVersion) {
        this.nodeVersion = nodeVersion;
    }

    /** The name on the command line and in JSON, such as {@code node24}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Optional<Host> named(String id) {
        for (Host host : values()) {
            if (host.id().equals(id)) {
                return Optional.of(host);
            }
        }
        return Optional.empty();
    }

    public boolean isNode() {
        return nodeVersion > 0;
    }

    /** The major version of Node, or 0 for a browser. */
    public int nodeVersion() {
        return nodeVersion;
    }

    /** The names of all the hosts. */
    public static List<String> ids() {
        List<String> ids = new ArrayList<>();
        for (Host host : values()) {
            ids.add(host.id());
        }
        return List.copyOf(ids);
    }
}
