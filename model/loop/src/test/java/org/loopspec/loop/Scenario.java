package org.loopspec.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import io.vavr.collection.TreeMap;
import io.vavr.collection.TreeSet;
import io.vavr.control.Option;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.loopspec.loop.time.Bound;
import org.loopspec.loop.time.Clock;
import org.loopspec.loop.time.ConcreteClock;
import org.loopspec.loop.time.Impossible;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;
import org.loopspec.loop.time.Times;
import org.loopspec.loop.time.Zone;

/**
 * A small program on a loop, whose runs are all taken one by one. Each symbolic run is taken again on a concrete clock,
 * which must agree with it. The first goes as many steps at a time as it can, and the second one by one.
 *
 * @param start the first state
 * @param program makes a fresh transition function for each run
 */
public record Scenario(Function<Clock, LoopState> start, Function<Policies, Stepper> program, Option<Moment> horizon) {
    /** The topic of a note whose place in the log depends on the kind of clock. */
    public static final String UNOBSERVABLE = "unobservable";

    private static final int MOST_STEPS = 5000;
    private static final int MOST_RUNS = 2000;

    /** A loop's transition function. */
    public interface Stepper {
        LoopState advance(LoopState state, Environment environment, Option<Moment> horizon, long mostSteps);
    }

    public Scenario until(long millis) {
        return new Scenario(start, program, Option.some(Reading.ORIGIN.plus(millis)));
    }

    /** Asserts every log that is possible, each followed by the least lag that it needs, unless that is none. */
    public void allows(String... logs) {
        Set<String> found =
                lags(Zone.ANY_LAG).map(log -> withLeastLag(log._1, log._2)).toSortedSet();
        assertEquals(TreeSet.of(logs), found);
    }

    /** The logs that are possible within a lag. */
    public Set<String> logs(long lag) {
        return lags(lag).keySet();
    }

    /** One run, with none of the product's policies. */
    public Played anyRun() {
        return under(Policies.NONE);
    }

    public Played under(Policies policies) {
        return play(policies, policies.clock(), policies::option, 1);
    }

    /** The choices of one kind that are met on any run. */
    public List<Choice> choices(String kind, long lag) {
        return runs(lag)
                .flatMap(run -> run.all(Event.Chose.class))
                .map(Event.Chose::choice)
                .filter(choice -> choice.kind().equals(kind));
    }

    public void offers(Policies policies, String kind, String... wordings) {
        Set<String> found = choices(kind, Zone.ANY_LAG)
                .flatMap(choice -> List.range(0, choice.size()).map(option -> policies.wording(choice, option)))
                .toSortedSet();
        assertEquals(TreeSet.of(wordings), found);
    }

    /** The logs of the runs that take the option with this wording. */
    public Set<String> logsWhen(Policies policies, String kind, String wording) {
        return runs(Zone.ANY_LAG)
                .filter(run -> run.chose(policies, kind).contains(wording))
                .map(Played::log)
                .toSortedSet();
    }

    private String withLeastLag(String log, long enough) {
        Option<Long> less = enough == 0 ? Option.none() : lags(enough - 1).get(log);
        if (less.isDefined()) {
            return withLeastLag(log, less.get());
        }
        assertTrue(logs(enough).contains(log), () -> log + " needs more lag than its replay measured");
        return enough == 0 ? log : log + " (" + enough + ")";
    }

    private Map<String, Long> lags(long bound) {
        return runs(bound).foldLeft(TreeMap.empty(), (lags, run) -> {
            long lag = replay(run).lag();
            assertTrue(lag <= bound, () -> run.log() + " has a lag of " + lag + " within " + bound);
            return lags.put(run.log(), lag, Math::min);
        });
    }

    public List<Played> runs(long lag) {
        List<Played> runs = List.empty();
        Deque<List<Integer>> untried = new ArrayDeque<>();
        untried.push(List.empty());
        for (int count = 0; !untried.isEmpty(); count++) {
            assertTrue(count < MOST_RUNS, "too many runs");
            try {
                runs = runs.prepend(play(
                        Policies.NONE,
                        Zone.start(lag, horizon.isDefined()).withLedger(),
                        following(untried),
                        Long.MAX_VALUE));
            } catch (Impossible tooMuchLag) {
                assertTrue(lag != Zone.ANY_LAG, "a choice led nowhere");
            }
        }
        return runs;
    }

    /** Makes the next untried sequence of choices, and then first options, leaving the others to be tried. */
    private static ToIntFunction<Choice> following(Deque<List<Integer>> untried) {
        Iterator<Integer> given = untried.pop().iterator();
        java.util.List<Integer> made = new ArrayList<>();
        return choice -> {
            for (int option = 1; !given.hasNext() && option < choice.size(); option++) {
                untried.push(List.ofAll(made).append(option));
            }
            made.add(given.hasNext() ? given.next() : 0);
            return made.get(made.size() - 1);
        };
    }

    private Played replay(Played run) {
        Times times = ((Zone) run.states().last().clock()).earliestTimes();
        List<Event.Chose> choices = run.all(Event.Chose.class);
        choices.flatMap(chose ->
                        chose.choice() instanceof ClockChoice clock ? clock.needs(chose.option()) : List.<Bound>empty())
                .forEach(need -> assertTrue(need.holdsFor(times::of)));
        Iterator<Event.Chose> picks =
                choices.filter(chose -> !chose.choice().isClock()).iterator();
        Played again = play(
                Policies.NONE,
                ConcreteClock.following(times),
                choice -> picks.next().option(),
                1);
        assertEquals(observed(run), observed(again));
        return again;
    }

    private static List<Event.Noted> observed(Played run) {
        return run.all(Event.Noted.class).filter(note -> !note.topic().equals(UNOBSERVABLE));
    }

    private Played play(Policies policies, Clock clock, ToIntFunction<Choice> chooser, long stride) {
        int[] fired = {0};
        java.util.List<Event> events = new ArrayList<>();
        Environment environment = new Environment() {
            @Override
            public int choose(Choice choice) {
                assertTrue(fired[0] <= 1, "only the first step of an advance may choose");
                return chooser.applyAsInt(choice);
            }

            @Override
            public void emit(Event event) {
                events.add(event);
                fired[0] += event instanceof Event.Fired ? 1 : 0;
            }
        };
        Stepper stepper = program.apply(policies);
        java.util.List<LoopState> states = new ArrayList<>();
        for (LoopState state = start.apply(clock); state.ending().isEmpty(); states.add(state)) {
            assertTrue(states.size() < MOST_STEPS, "the run does not end");
            fired[0] = 0;
            state = stepper.advance(state, environment, horizon, stride);
            state = state.clock().isConcrete()
                    ? state
                    : state.withClock(state.clock().keeping(Description.liveIn(state)));
        }

        return new Played(List.ofAll(states), List.ofAll(events));
    }
}
