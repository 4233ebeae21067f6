package org.loopspec.properties.laws;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.loopspec.Host;

/** The sets of hosts that laws hold on. */
public final class Hosts {
    public static final Set<Host> ALL = Set.of(Host.values());
    public static final Set<Host> ALL_BUT_NODE10 = Set.copyOf(EnumSet.complementOf(EnumSet.of(Host.NODE10)));
    public static final Set<Host> NODE = nodeSince(10);
    public static final Set<Host> NODE_SINCE_20 = nodeSince(20);
    public static final Set<Host> NODE_SINCE_22 = nodeSince(22);
    public static final Set<Host> BROWSERS = Set.of(Host.BROWSER, Host.HTML);

    private Hosts() {}

    private static Set<Host> nodeSince(int version) {
        return ALL.stream().filter(host -> host.nodeVersion() >= version).collect(Collectors.toUnmodifiableSet());
    }

    /** For example "node20-26, browser, html". Versions of Node are taken to have no gaps. */
    public static String describe(Set<Host> hosts) {
        if (hosts.equals(ALL)) {
            return "all";
        }
        List<Host> nodes = hosts.stream().filter(Host::isNode).sorted().toList();
        String later = nodes.size() > 1 ? "-" + nodes.get(nodes.size() - 1).nodeVersion() : "";
        return Stream.concat(
                        nodes.stream().limit(1).map(first -> first.id() + later),
                        hosts.stream().filter(host -> !host.isNode()).sorted().map(Host::id))
                .collect(Collectors.joining(", "));
    }
}
