package org.loopspec.properties.laws;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.loopspec.Host;
import org.loopspec.loop.Label;
import org.loopspec.properties.monitors.Invariant;
import org.loopspec.properties.programs.Listing;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.programs.Statement;
import org.loopspec.properties.runs.Exploration;
import org.loopspec.properties.runs.History;
import org.loopspec.properties.runs.Occasion;
import org.loopspec.properties.runs.Race;

/**
 * A claim about every schedule of every program. Most have the form "on each occasion of this kind, that holds":
 *
 * <pre>{@code
 * Law.named("ticks-keep-order", Hosts.NODE, "Ticks run in the order in which they were queued.")
 *         .whenever("two ticks wait together", run -> run.racesAmong(Job::isTick))
 *         .require((run, race) -> !race.isOvertaken(), "%s");
 * }</pre>
 *
 * @param statement the claim, with the conditions under which it is true
 * @param premise what a program must do to put it to the test
 * @param invariant the law as a monitor, if it is one. It can then be checked on all programs, and on a real host.
 */
public record Law(
        String name,
        Set<Host> hosts,
        String statement,
        String premise,
        Function<Exploration, Finding> judge,
        Optional<Invariant> invariant) {

    public static Draft named(String name, Set<Host> hosts, String statement) {
        return new Draft(name, hosts, statement);
    }

    /** A law that has yet to say how it is judged. */
    public record Draft(String name, Set<Host> hosts, String statement) {
        /** The law is this invariant, of each agent's loop. */
        public Law always(String premise, Invariant invariant) {
            return new Law(
                    name,
                    hosts,
                    statement,
                    premise,
                    exploration -> monitor(invariant, exploration),
                    Optional.of(invariant));
        }

        private static Finding monitor(Invariant invariant, Exploration exploration) {
            Verdicts verdicts = new Verdicts();
            for (History run : exploration.runs()) {
                for (List<History.Timed> acts : run.acts()) {
                    Invariant.Verdict verdict = invariant.judge(
                            exploration.model().host(),
                            acts.stream().map(History.Timed::act).toList());
                    verdicts.met |= verdict.premiseMet();
                    verdict.breach()
                            .ifPresent(at -> verdicts.breaches.add(new Finding.Broken(
                                    run, acts.get(at).step(), invariant.complaint(), Optional.empty())));
                }
            }
            return verdicts.finding();
        }

        /** The law is about these occasions. Its premise is met if some run has one. */
        public <T extends Occasion> Cases<T> whenever(String premise, Function<History, Stream<T>> occasions) {
            return new Cases<>(this, premise, occasions);
        }

        /** In none of these races does the second job overtake the first. */
        public Law firstWins(String premise, Function<History, Stream<Race>> races) {
            return whenever(premise, races).require((run, race) -> !race.isOvertaken(), "%s");
        }

        /** In each of these races, the second job overtakes the first on some schedule. Such a law keeps the model from being too strict. */
        public Law secondCanWin(String premise, Function<History, Stream<Race>> races) {
            return judgedBy(premise, exploration -> {
                Set<List<Label>> upsets = exploration.runs().stream()
                        .flatMap(races)
                        .filter(Race::isOvertaken)
                        .map(Race::labels)
                        .collect(Collectors.toSet());
                return whenever(premise, run -> exploration.isComplete() ? races.apply(run) : Stream.empty())
                        .require((run, race) -> upsets.contains(race.labels()), "there is no run in which %s")
                        .judge()
                        .apply(exploration);
            });
        }

        /** The program behaves as it does with each statement of one construct changed. */
        public Law sameBehaviour(String premise, Predicate<Listing> applies, UnaryOperator<Statement> change) {
            return judgedBy(premise, original -> {
                Program changed = original.program().rewriting(change);
                return !applies.test(original.listing()) || changed.equals(original.program())
                        ? new Finding.Vacuous()
                        : Comparison.same(original, original.of(changed));
            });
        }

        public Law judgedBy(String premise, Function<Exploration, Finding> judge) {
            return new Law(name, hosts, statement, premise, judge, Optional.empty());
        }
    }

    /** A law that has yet to say what it asks of each occasion. */
    public record Cases<T extends Occasion>(Draft law, String premise, Function<History, Stream<T>> occasions) {
        /** The complaint says what went wrong, with {@code %s} for the occasion. */
        public Law require(BiPredicate<History, T> holds, String complaint) {
            return law.judgedBy(premise, exploration -> {
                Verdicts verdicts = new Verdicts();
                for (History run : exploration.runs()) {
                    for (T occasion : occasions.apply(run).toList()) {
                        verdicts.met = true;
                        if (!holds.test(run, occasion)) {
                            String text = complaint.replace("%s", occasion.toString());
                            verdicts.breaches.add(
                                    new Finding.Broken(run, run.stepIndex(occasion.time()), text, Optional.empty()));
                        }
                    }
                }
                return verdicts.finding();
            });
        }
    }

    /** What the runs of one program have shown so far. */
    private static final class Verdicts {
        final List<Finding.Broken> breaches = new ArrayList<>();
        boolean met;

        Finding finding() {
            if (!breaches.isEmpty()) {
                return Collections.min(breaches, Comparator.comparingInt(Finding.Broken::step));
            }
            return met ? new Finding.Held() : new Finding.Vacuous();
        }
    }
}
