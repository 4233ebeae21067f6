package org.loopspec.properties.checks;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.jqwik.api.Shrinkable;
import org.loopspec.Host;
import org.loopspec.properties.laws.Finding;
import org.loopspec.properties.laws.Law;
import org.loopspec.properties.programs.Jqwik;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.programs.Programs;
import org.loopspec.properties.runs.Exploration;
import org.loopspec.properties.runs.Model;

/**
 * Checks laws on many programs. Each program is explored once for all the laws, and the programs are shared among the
 * cores. A program that breaks a law is shrunk, drawn, and reported as an {@link AssertionError}.
 *
 * <pre>{@code
 * new Survey(List.of(myLaw)).random(Model.of(Host.NODE24), Programs.everything(), seed, 1000);
 * }</pre>
 */
public final class Survey {
    /** Where counterexamples are written. */
    public static final Path FOLDER = Path.of("target", "counterexamples");

    /** Shrinking can stop at a program that is not the smallest, so several are shrunk. */
    private static final int CANDIDATES = 5;

    private final List<Law> laws;
    private final Tally tally;

    public Survey(List<Law> laws) {
        this.laws = List.copyOf(laws);
        this.tally = new Tally(laws);
    }

    public Tally tally() {
        return tally;
    }

    /** Checks so many different random programs of a family. The seed decides which. */
    public void random(Model model, Programs family, long seed, int count) {
        falsify(model, family, seed, count).ifPresent(Survey::fail);
    }

    /** Checks every program of a family, the smaller first. */
    public void exhaustive(Model model, Programs family) {
        List<Shrinkable<Program>> programs = family.on(model.host()).all().stream()
                .map(Shrinkable::unshrinkable)
                .toList();
        firstFailure(model, programs).ifPresent(Survey::fail);
    }

    /** Like {@link #random}, but gives the shrunk counterexample instead of failing. */
    public Optional<Counterexample> falsify(Model model, Programs family, long seed, int count) {
        return firstFailure(model, Jqwik.draw(family.on(model.host()).arbitrary(), seed, count));
    }

    private Optional<Counterexample> firstFailure(Model model, List<Shrinkable<Program>> programs) {
        if (laws.stream().noneMatch(law -> law.hosts().contains(model.host()))) {
            throw new IllegalArgumentException(
                    "none of the laws is about " + model.host().id());
        }
        // Threads take the programs one at a time, in order, so the earliest failures are the same in every survey.
        AtomicInteger next = new AtomicInteger();
        Map<Integer, Law> broken = new ConcurrentSkipListMap<>();
        IntStream.range(0, Runtime.getRuntime().availableProcessors())
                .parallel()
                .forEach(thread -> {
                    while (broken.size() < CANDIDATES) {
                        int index = next.getAndIncrement();
                        if (index >= programs.size()) {
                            return;
                        }
                        firstBroken(new Exploration(programs.get(index).value(), model))
                                .ifPresent(law -> broken.put(index, law));
                    }
                });
        return broken.entrySet().stream()
                .limit(CANDIDATES)
                .map(failure -> Counterexample.shrunk(programs.get(failure.getKey()), model, failure.getValue()))
                .min(Comparator.comparingInt(shrunk -> shrunk.program().text().length()));
    }

    private Optional<Law> firstBroken(Exploration exploration) {
        Host host = exploration.model().host();
        try {
            tally.count(exploration);
            for (Law law : laws) {
                if (law.hosts().contains(host)) {
                    Finding finding = law.judge().apply(exploration);
                    if (finding instanceof Finding.Broken) {
                        return Optional.of(law);
                    }
                    tally.count(exploration, law, finding);
                }
            }
            return Optional.empty();
        } catch (RuntimeException e) {
            throw new IllegalStateException("cannot judge on " + host.id() + ":\n" + exploration.program(), e);
        }
    }

    private static void fail(Counterexample counterexample) {
        throw new AssertionError(counterexample.writeUnder(FOLDER));
    }
}
