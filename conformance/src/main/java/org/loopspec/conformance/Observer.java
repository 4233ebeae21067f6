package org.loopspec.conformance;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import org.loopspec.LogVerdict;
import org.loopspec.Loopspec;
import org.loopspec.Outcome;
import org.loopspec.Outcomes;
import org.loopspec.Refusal;
import org.loopspec.conformance.Observation.Grade;
import org.loopspec.conformance.Observation.Row;
import org.loopspec.conformance.real.Noise;
import org.loopspec.conformance.real.Patience;
import org.loopspec.conformance.real.RealHost;
import org.loopspec.conformance.real.Sighting;
import org.loopspec.loop.Event;
import org.loopspec.loop.Place;

/**
 * Runs a program on a real host many times, and grades what it prints. Every fourth run, from the first, is undisturbed.
 *
 * @param limit the longest that one run may take
 * @param progress hears how many runs are done, and says whether to go on
 */
public record Observer(RealHost host, int runs, long seed, Duration limit, IntPredicate progress) {
    private static final int UNDISTURBED = 4;
    private static final long LONGEST_PAUSE = 250;
    /** A pause of a browser may have to span a frame. */
    private static final long FRAME = 17;
    /** The statuses after SIGHUP, SIGINT, SIGKILL and SIGTERM. */
    private static final Set<Integer> KILLED = Set.of(129, 130, 137, 143);

    public static Observer of(RealHost host, int runs, long seed) {
        return new Observer(host, runs, seed, Duration.ofSeconds(60), done -> true);
    }

    /** The program must be on the host's model. What the model refuses is not run. */
    public Observation observe(Loopspec program) {
        Outcomes model = program.outcomes();
        Map<Sighting, Outcome> allowed = new LinkedHashMap<>();
        for (Outcome outcome : model.all()) {
            allowed.merge(
                    outcome.ending().hasStatus() || !program.options().host().isNode()
                            ? Sighting.of(outcome.output())
                            : new Sighting(outcome.stdout(), -1),
                    outcome,
                    (first, second) -> first.lagMs() <= second.lagMs() ? first : second);
        }
        Map<Sighting, Integer> seen = sample(program, model);
        List<Row> rows = new ArrayList<>();
        allowed.forEach((output, outcome) -> {
            int count = seen.getOrDefault(output, 0);
            rows.add(new Row(output, Optional.of(outcome), count, count > 0 ? Grade.SEEN : Grade.UNSEEN));
        });
        seen.forEach((output, count) -> {
            if (!allowed.containsKey(output)) {
                rows.add(unlisted(program, model, output, count));
            }
        });
        return new Observation(rows, model.coverage());
    }

    private Map<Sighting, Integer> sample(Loopspec program, Outcomes model) {
        List<Long> pauses = pauses(program, model);
        Patience patience = patience(program, model);
        SplittableRandom random = new SplittableRandom(seed);
        Map<Sighting, Integer> seen = new LinkedHashMap<>();
        for (int run = 0; run < runs && progress.test(run); run++) {
            Noise noise = run % UNDISTURBED == 0 ? Noise.NONE : new Noise(random.nextInt(1, Integer.MAX_VALUE), pauses);
            Sighting output = host.run(program, noise, patience);
            // Whatever interrupts the observer may have cut this run short too.
            if (!progress.test(run)) {
                break;
            }
            requireOwnEnd(output, model);
            seen.merge(output, 1, Integer::sum);
        }
        return seen;
    }

    /** A run that was killed from outside says nothing about the model. */
    private static void requireOwnEnd(Sighting output, Outcomes model) {
        if (KILLED.contains(output.exit())
                && model.all().stream().noneMatch(outcome -> outcome.ending().status() == output.exit())) {
            throw new Refusal(
                    Refusal.Kind.LIMIT, "a real run was ended by a signal, with status " + output.exit(), Place.HOST);
        }
    }

    /** Short pauses, and those that the model's outcomes say will matter. */
    private static List<Long> pauses(Loopspec program, Outcomes model) {
        SortedSet<Long> pauses =
                new TreeSet<>(List.of(1L, 2L, program.options().host().isNode() ? 4L : FRAME));
        for (Outcome outcome : model.all()) {
            pauses.add(Math.max(1, Math.min(LONGEST_PAUSE, outcome.lagMs())));
        }
        return List.copyOf(pauses);
    }

    private Patience patience(Loopspec program, Outcomes model) {
        long[] usual = {0};
        if (!program.options().host().isNode()) {
            program.run(event -> {
                if (event instanceof Event.ClockRead read) {
                    usual[0] = read.reading().millis();
                }
            });
        }
        List<String> clicks = program.circumstances().clicks();
        List<Set<String>> outputs = new ArrayList<>();
        for (int done = 0; done < clicks.size(); done++) {
            outputs.add(program.clicking(clicks.subList(0, done).toArray(String[]::new))
                    .outcomes()
                    .stdouts());
        }
        outputs.add(model.stdouts());
        return new Patience(limit, Duration.ofMillis(usual[0]), outputs);
    }

    /** A search that could not list every output can often still decide one, when it is guided by it. */
    private static Row unlisted(Loopspec program, Outcomes model, Sighting output, int count) {
        if (model.complete()) {
            return new Row(output, Optional.empty(), count, Grade.FORBIDDEN);
        }
        LogVerdict verdict = program.explain(output.stdout(), false);
        if (verdict instanceof LogVerdict.Possible possible
                && Sighting.of(possible.outcome().output()).equals(output)) {
            return new Row(output, Optional.of(possible.outcome()), count, Grade.SEEN);
        }
        return new Row(
                output,
                Optional.empty(),
                count,
                verdict instanceof LogVerdict.Impossible ? Grade.FORBIDDEN : Grade.UNDECIDED);
    }
}
