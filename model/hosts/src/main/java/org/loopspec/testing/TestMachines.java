package org.loopspec.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.loopspec.Refusal;
import org.loopspec.checker.run.Workers;
import org.loopspec.checker.run.World;
import org.loopspec.loop.Place;
import org.loopspec.runtime.engine.Machine;
import org.loopspec.runtime.engine.Setup;

/** Makes the machine of one test: it starts where the usual run of the earlier tests ends, and stops with the test. */
public final class TestMachines {
    private static final int MOST_NAMED = 10;

    /** What the usual run depends on, apart from the file and its setup. */
    private record Key(int version, Set<String> refuted, Map<String, String> variables, String identity) {
        static Key of(Machine machine, Setup setup) {
            var given = setup.circumstances();
            return new Key(machine.engine().version(), given.refuted(), given.variables(), given.identity());
        }
    }

    private final Map<Key, Machine> known = new ConcurrentHashMap<>();

    /** Supplies the start of the test that a setup names, so that it is not computed again. */
    public void remember(Machine whole, Setup setup, World start) {
        known.put(Key.of(whole, setup), new ResumedMachine(whole, start));
    }

    /** The machine of the test that a setup names, by its full name or by an end of it that no other test has. */
    public Machine of(Setup setup, Function<Setup, Machine> machines, Workers watch) {
        Machine whole = machines.apply(setup);
        Key key = Key.of(whole, setup);
        if (!known.containsKey(key)) {
            String name = setup.circumstances().test().orElseThrow();
            List<String> others = new ArrayList<>();
            Optional<World> start = startOf(new FileRun(whole, watch), name, others);
            known.put(
                    key,
                    start.isPresent()
                            ? new ResumedMachine(whole, start.get())
                            : of(naming(setup, completed(setup, name, others)), machines, watch));
        }
        return java.util.Objects.requireNonNull(known.get(key));
    }

    /** The test is run to its end, since that may refute a presumption. The names of the others are added to a list. */
    private static Optional<World> startOf(FileRun run, String name, List<String> others) {
        for (Optional<Trial> next = run.next(); next.isPresent(); next = run.next()) {
            Trial trial = next.get();
            if (trial.name().isEmpty()) {
                throw new Refusal(Refusal.Kind.UNSUPPORTED, trial.end().reason(), trial.place());
            }
            if (trial.name().equals(name) && trial.start().isPresent()) {
                return trial.start();
            }
            others.add(trial.name());
        }
        return Optional.empty();
    }

    /** Whether what a user typed names a test. */
    public static boolean matches(String typed, String fullName) {
        return fullName.equals(typed) || fullName.endsWith(" > " + typed);
    }

    private static String completed(Setup setup, String typed, List<String> names) {
        List<String> fitting =
                names.stream().filter(name -> matches(typed, name)).toList();
        if (fitting.size() == 1 && !names.contains(typed)) {
            return fitting.get(0);
        }
        List<String> shown = fitting.isEmpty() ? names : fitting;
        String message = names.contains(typed)
                ? "the test '" + typed + "' is skipped"
                : (fitting.isEmpty() ? "no test is named '" : "several tests are named '") + typed + "'. It has: "
                        + String.join("; ", shown.subList(0, Math.min(MOST_NAMED, shown.size())))
                        + (shown.size() > MOST_NAMED ? "; and more" : shown.isEmpty() ? "none" : "");
        throw new Refusal(Refusal.Kind.IO, message, new Place(setup.file().toString(), 0));
    }

    private static Setup naming(Setup setup, String name) {
        return new Setup(
                setup.file(), setup.text(), setup.files(), setup.circumstances().withTest(name));
    }
}
