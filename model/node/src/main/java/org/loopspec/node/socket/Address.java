package org.loopspec.node.socket;

import java.util.regex.Pattern;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;

/** A socket's address: one of the machine's own IP addresses, and a port. */
public record Address(String host, int port) implements Traceable {
    public static final String LOOPBACK = "127.0.0.1";
    public static final String LOOPBACK_6 = "::1";
    public static final String ANY = "0.0.0.0";
    public static final String ANY_6 = "::";
    public static final String LOCALHOST = "localhost";

    /** How an IPv6 socket writes an IPv4 address. */
    private static final String MAPPED = "::ffff:";

    private static final Pattern OTHER_LOOPBACK = Pattern.compile("(::ffff:)?127(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}");

    /** The IP address of a host, which must be this machine. */
    public static String lookUp(Vm vm, String name) {
        return switch (name) {
            case LOCALHOST -> LOOPBACK;
            case LOOPBACK, LOOPBACK_6, ANY, ANY_6 -> name;
            case "::0", "0:0:0:0:0:0:0:0" -> ANY_6;
            case "0:0:0:0:0:0:0:1" -> LOOPBACK_6;
            default -> {
                if (!OTHER_LOOPBACK.matcher(name).matches()) {
                    throw vm.notModelled("the network beyond loopback (" + name + ")");
                }
                yield name;
            }
        };
    }

    public boolean isSix() {
        return host.contains(":");
    }

    public Str family() {
        return Str.of(isSix() ? "IPv6" : "IPv4");
    }

    /** Sets the properties that {@code address()} shows. */
    public Obj describeIn(Vm vm, Obj object) {
        vm.set(object, "address", Str.of(host));
        vm.set(object, "family", family());
        vm.set(object, "port", Num.of(port));
        return object;
    }

    /** The address that packets carry, which is never a mapped one. */
    Address unmapped() {
        return host.startsWith(MAPPED) ? new Address(host.substring(MAPPED.length()), port) : this;
    }

    /** Where a connection to this address goes: a wildcard stands for loopback. */
    Address destination() {
        return isWildcard() ? new Address(source(), port) : unmapped();
    }

    /** The host from which a connection to this address comes. */
    String source() {
        return unmapped().isSix() ? LOOPBACK_6 : LOOPBACK;
    }

    boolean isWildcard() {
        return host.equals(ANY) || host.equals(ANY_6);
    }

    /** Another address, as a socket of this one's family writes it. */
    Address seeing(Address other) {
        return isSix() && !other.isSix() ? new Address(MAPPED + other.host, other.port) : other;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(host);
        tracer.integer(port);
    }
}
