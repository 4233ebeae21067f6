package org.loopspec.node.net;

import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.system.Errno;

/** One end of a connection. The host is an IP address. */
record Address(String host, int port) implements Traceable {
    static final String LOOPBACK = "127.0.0.1";
    static final String LOOPBACK_6 = "::1";
    static final String ANY = "0.0.0.0";
    static final String ANY_6 = "::";
    static final String LOCALHOST = "localhost";
    static final Address NONE = new Address("", 0);

    /** The address of a name, which must be the machine's own. */
    static String lookUp(Vm vm, String name) {
        return switch (name) {
            case LOCALHOST -> LOOPBACK;
            case LOOPBACK, LOOPBACK_6, ANY, ANY_6 -> name;
            default -> throw vm.notModelled("the network beyond loopback (" + name + ")");
        };
    }

    static int port(Vm vm, Value value) {
        double port = value instanceof Num || value instanceof Str ? vm.toNumber(value) : Double.NaN;
        if (!(port >= 0 && port <= 0xFFFF && port % 1 == 0)) {
            throw vm.notModelled("a socket's address other than a port");
        }
        return (int) port;
    }

    boolean isSix() {
        return host.contains(":");
    }

    /** Whether a server that is bound here takes connections to another address. */
    boolean accepts(Address target) {
        return host.equals(ANY_6) || isSix() == target.isSix();
    }

    /** How a server that is bound here sees the other end. */
    Address seeing(Address other) {
        return isSix() && !other.isSix() ? new Address("::ffff:" + other.host, other.port) : other;
    }

    Str family() {
        return Str.of(isSix() ? "IPv6" : "IPv4");
    }

    Obj toObject(Vm vm) {
        Obj object = vm.newObject();
        vm.define(object, "address", Str.of(host));
        vm.define(object, "family", family());
        vm.define(object, "port", Num.of(port));
        return object;
    }

    /** An error about this address. Node 10 gives the code in place of the number. */
    Obj error(Vm vm, Errno errno, String syscall, String problem) {
        Obj error = errno.error(vm, syscall, syscall + " " + problem + " " + host + (port > 0 ? ":" + port : ""));
        if (!vm.engine().since(20)) {
            vm.set(error, "errno", Str.of(errno.name()));
        }
        vm.define(error, "address", Str.of(host));
        vm.define(error, "port", Num.of(port));
        return error;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(host);
        tracer.integer(port);
    }
}
