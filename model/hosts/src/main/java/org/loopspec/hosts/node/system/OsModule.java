package org.loopspec.hosts.node.system;

import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Str;

/** {@code node:os}: what is the same on every Linux machine. */
public final class OsModule {
    /** The temporary folder, which every run finds empty. */
    public static final String TMPDIR = "/tmp";

    public static final Intrinsic MODULE = Intrinsic.of("os", d -> {
        d.enumerable();
        fixed(d, "tmpdir", TMPDIR);
        fixed(d, "platform", "linux");
        fixed(d, "type", "Linux");
        fixed(d, "endianness", "LE");
        d.value("EOL", Str.of("\n")).readOnly();
        d.unmodelled(
                "arch",
                "cpus",
                "freemem",
                "getPriority",
                "homedir",
                "hostname",
                "loadavg",
                "networkInterfaces",
                "release",
                "setPriority",
                "totalmem",
                "userInfo",
                "uptime",
                "constants");
        if (d.engine().since(20)) {
            d.unmodelled("availableParallelism", "devNull", "machine", "version");
        } else {
            d.unmodelled("getNetworkInterfaces", "tmpDir");
        }
    });

    private OsModule() {}

    private static void fixed(Declaration d, String name, String answer) {
        d.method(name, 0, (vm, args) -> Str.of(answer));
    }
}
