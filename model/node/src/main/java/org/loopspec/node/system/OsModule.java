package org.loopspec.node.system;

import java.util.stream.Stream;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.SampledNumber;

/** {@code node:os}: what is the same on every Linux machine, and a sample of the number of cores. */
public final class OsModule {
    /** The temporary folder, which every run finds empty. */
    public static final String TMPDIR = "/tmp";

    private static final String CORES = "the number of cores";
    private static final int SAMPLE_CORES = 4;
    private static final Intrinsic CPU = Intrinsic.of("cpu", d -> {
        d.enumerable();
        d.unmodelled("model", "speed", "times");
    });

    public static final Intrinsic MODULE = Intrinsic.of("os", d -> {
        d.enumerable();
        fixed(d, "tmpdir", TMPDIR);
        fixed(d, "platform", "linux");
        fixed(d, "type", "Linux");
        fixed(d, "endianness", "LE");
        d.method("cpus", 0, (vm, args) -> cpus(vm));
        d.value("EOL", Str.of("\n")).readOnly();
        d.unmodelled(
                "arch",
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
            d.method("availableParallelism", 0, (vm, args) -> new SampledNumber(CORES, SAMPLE_CORES));
            d.unmodelled("devNull", "machine", "version");
        } else {
            d.unmodelled("getNetworkInterfaces", "tmpDir");
        }
    });

    private OsModule() {}

    private static void fixed(Declaration d, String name, String answer) {
        d.method(name, 0, (vm, args) -> Str.of(answer));
    }

    private static Value cpus(Vm vm) {
        Embedding.of(vm).sampled(CORES);
        return vm.newArray(
                Stream.<Value>generate(() -> vm.copyOf(CPU)).limit(SAMPLE_CORES).toList());
    }
}
