package org.loopspec.properties.runs;

import java.util.Optional;
import java.util.function.Function;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Options;
import org.loopspec.properties.programs.Program;
import org.loopspec.runtime.engine.Machine;
import org.loopspec.runtime.engine.Setup;

/** What is on trial: the model of a host, or a machine with other rules that stands in for it. */
public record Model(Host host, Optional<Function<Setup, Machine>> machine) {
    public static Model of(Host host) {
        return new Model(host, Optional.empty());
    }

    public static Model of(Host host, Function<Setup, Machine> machine) {
        return new Model(host, Optional.of(machine));
    }

    /** Each search gets one thread, as it is programs that are shared among the cores. */
    Loopspec load(Program program) {
        Loopspec loaded = machine.map(program.on(host)::onMachine).orElseGet(() -> program.on(host));
        Options options = loaded.options();
        return loaded.with(options.withBudgets(options.budgets().withThreads(1)));
    }
}
