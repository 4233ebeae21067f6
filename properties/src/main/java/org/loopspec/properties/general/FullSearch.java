package org.loopspec.properties.general;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.loopspec.properties.checks.Counterexample;
import org.loopspec.properties.checks.Survey;
import org.loopspec.properties.laws.Law;
import org.loopspec.properties.monitors.Invariant;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.runs.Exploration;
import org.loopspec.properties.runs.Model;

/**
 * Checks safety laws on every run of every program in which only so many callbacks wait at once.
 *
 * <pre>{@code
 * FullSearch.of(Model.of(Host.NODE24), List.of(myLaw), Scope.all(2)).orFail();
 * }</pre>
 */
public final class FullSearch {
    private FullSearch() {}

    /** What a search finds. */
    public sealed interface Result {
        /** Gives what was shown, or else writes the counterexample and throws an {@link AssertionError}. */
        Holds orFail();
    }

    /**
     * No run breaks any of the laws.
     *
     * @param met the laws whose premise some run meets
     */
    public record Holds(Scope scope, int states, Set<Law> met) implements Result {
        @Override
        public Holds orFail() {
            return this;
        }
    }

    /**
     * Some run breaks a law.
     *
     * @param program does in JavaScript what that run's callbacks do
     * @param counterexample a run of that program that breaks the law, unless only the free clock or an operation that no
     *     construct makes allows one
     */
    public record Broken(Law law, Program program, Optional<Counterexample> counterexample) implements Result {
        @Override
        public Holds orFail() {
            throw new AssertionError(counterexample
                    .map(run -> run.writeUnder(Survey.FOLDER))
                    .orElse("The law " + law.name() + " is broken by the most general program: "
                            + law.invariant().orElseThrow().complaint()
                            + ". This program is the nearest, but none of its own runs does the same:\n" + program));
        }
    }

    /** Searches for a run that breaks one of these laws, all of which must be {@linkplain Law#invariant monitors}. */
    public static Result of(Model model, List<Law> laws, Scope scope) {
        GeneralGraph graph = new GeneralGraph(GeneralProgram.of(model.loop(), scope));
        Set<Law> met = new HashSet<>();
        for (Map.Entry<Invariant.Watch, List<Law>> group : byWatch(laws).entrySet()) {
            ProductSearch search = new ProductSearch(graph, group.getKey(), group.getValue());
            Optional<ProductSearch.Breach> breach = search.run(model.host());
            if (breach.isPresent()) {
                return inJavaScript(breach.get(), model, graph);
            }
            met.addAll(search.met());
        }
        return new Holds(scope, graph.size(), met);
    }

    private static Map<Invariant.Watch, List<Law>> byWatch(List<Law> laws) {
        Map<Invariant.Watch, List<Law>> groups = new LinkedHashMap<>();
        for (Law law : laws) {
            Invariant invariant = law.invariant()
                    .orElseThrow(() ->
                            new IllegalArgumentException("the law " + law.name() + " is not stated as an invariant"));
            groups.computeIfAbsent(invariant.watch(), watch -> new ArrayList<>())
                    .add(law);
        }
        return groups;
    }

    private static Broken inJavaScript(ProductSearch.Breach breach, Model model, GeneralGraph graph) {
        Program.Kind kind = breach.start() == 0 ? Program.Kind.SCRIPT : Program.Kind.MODULE;
        List<Program> programs = new Witness(graph, graph.starts().get(breach.start()), kind, breach.moves())
                .programs()
                .toList();
        Optional<Counterexample> run = programs.stream()
                .flatMap(each -> Counterexample.in(new Exploration(each, model), breach.law()).stream())
                .findFirst();
        return new Broken(breach.law(), run.map(Counterexample::program).orElse(programs.get(0)), run);
    }
}
