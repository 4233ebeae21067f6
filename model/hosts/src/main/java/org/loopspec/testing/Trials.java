package org.loopspec.testing;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.loopspec.checker.run.Workers;
import org.loopspec.runtime.engine.Circumstances;
import org.loopspec.runtime.engine.Machine;
import org.loopspec.runtime.engine.Presumption;

/** The tests of a file, each once. When one refutes a presumption, the file's usual run starts again without that. */
public final class Trials {
    private final Function<Circumstances, Machine> machines;
    private final Workers watch;
    private final Set<String> given = new HashSet<>();
    private volatile Circumstances circumstances;
    private @Nullable FileRun run;

    public Trials(Function<Circumstances, Machine> machines, Circumstances circumstances, Workers watch) {
        this.machines = machines;
        this.circumstances = circumstances;
        this.watch = watch;
    }

    /** What the latest test was run under. */
    public Circumstances circumstances() {
        return circumstances;
    }

    /** What the last test will be run under. To find that out, the file is run from its start. */
    public Circumstances atEnd() {
        Trials ahead = new Trials(machines, circumstances, watch);
        Stream.generate(ahead::next).takeWhile(Optional::isPresent).forEach(trial -> {});
        return ahead.circumstances;
    }

    public Optional<Trial> next() {
        while (true) {
            try {
                run = run == null ? new FileRun(machines.apply(circumstances), watch) : run;
                Optional<Trial> trial = run.next();
                if (trial.isEmpty() || given.add(trial.get().name())) {
                    return trial;
                }
            } catch (Presumption.Refuted refuted) {
                circumstances = circumstances.without(refuted.presumption());
                run = null;
            }
        }
    }
}
