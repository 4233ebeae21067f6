package org.loopspec.properties.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.loopspec.properties.programs.Construct.BUSY_WAIT;
import static org.loopspec.properties.programs.Construct.CLEAR_TIMER;
import static org.loopspec.properties.programs.Construct.FRAME;
import static org.loopspec.properties.programs.Construct.IDLE;
import static org.loopspec.properties.programs.Construct.IMMEDIATE;
import static org.loopspec.properties.programs.Construct.INTERVAL;
import static org.loopspec.properties.programs.Construct.REFRESH;
import static org.loopspec.properties.programs.Construct.STAT;
import static org.loopspec.properties.programs.Construct.STOPWATCH;
import static org.loopspec.properties.programs.Construct.TICK;
import static org.loopspec.properties.programs.Construct.TIMEOUT;
import static org.loopspec.properties.programs.Construct.UNREF;
import static org.loopspec.properties.programs.Construct.WINDOW_MESSAGE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Outcome;
import org.loopspec.Outcomes;
import org.loopspec.Output;
import org.loopspec.Schedule;
import org.loopspec.Source;
import org.loopspec.checker.run.Snapshot;
import org.loopspec.checker.run.World;
import org.loopspec.explorer.Key;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.node.NodeLoop;
import org.loopspec.loop.time.Zone;
import org.loopspec.node.NodeMachine;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.programs.Programs;
import org.loopspec.runtime.engine.Circumstances;
import org.loopspec.runtime.engine.Driver;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Machine;
import org.loopspec.runtime.engine.Setup;
import org.loopspec.runtime.wording.ChoiceWording;

/** The symbolic clock, the steps and the witnesses, each against a plainer way to the same answer. */
class SearchProperties {
    private static final int LONGEST_DELAY = 3;

    @Provide
    Arbitrary<Host> nodes() {
        return Arbitraries.of(Host.NODE24, Host.NODE20, Host.NODE10);
    }

    @Provide
    Arbitrary<Program> timed() {
        return Programs.of(
                        TIMEOUT,
                        TIMEOUT,
                        TIMEOUT,
                        IMMEDIATE,
                        INTERVAL,
                        TICK,
                        CLEAR_TIMER,
                        REFRESH,
                        UNREF,
                        STAT,
                        STOPWATCH,
                        BUSY_WAIT)
                .withDelays(1, 2, LONGEST_DELAY)
                .ofSize(4)
                .arbitrary();
    }

    @Provide
    Arbitrary<Program> any() {
        return Programs.everything().on(Host.NODE24).ofSize(5).arbitrary();
    }

    @Property(tries = 200, seed = "1", maxDiscardRatio = 1)
    void theSymbolicClockGivesWhatTryingEveryMillisecondDoes(
            @ForAll("timed") Program program, @ForAll("nodes") Host host, @ForAll @IntRange(max = 2) int lag) {
        Optional<Set<String>> expected = everyMillisecond(program, host, lag);
        Assume.that(expected.isPresent());
        assertEquals(expected.get(), stdouts(program.on(host).withLag(lag)), program::text);
    }

    @Property(tries = 300, seed = "2")
    void eachOutcomeHasASchedulePossibleAtItsLagAndNoLess(@ForAll("any") Program program) {
        assertSchedulesAreLeast(program, Host.NODE24);
    }

    @Provide
    Arbitrary<Program> timedPages() {
        return Programs.of(TIMEOUT, INTERVAL, FRAME, WINDOW_MESSAGE, IDLE, BUSY_WAIT, STOPWATCH)
                .ofSize(4)
                .arbitrary();
    }

    @Property(tries = 80, seed = "8")
    void soHasEachOutcomeOfAPage(@ForAll("timedPages") Program program) {
        assertSchedulesAreLeast(program, Host.BROWSER);
    }

    private static void assertSchedulesAreLeast(Program program, Host host) {
        Loopspec spec = program.on(host);
        Outcomes outcomes = spec.outcomes();
        Assume.that(outcomes.complete() && outcomes.all().size() < 20);
        for (Outcome outcome : outcomes.all()) {
            assertEquals(
                    outcome.output(),
                    spec.run(Schedule.parse(outcome.schedule().toString()), event -> {})
                            .output());
            assertEquals(outcome.output(), spec.trace(outcome.schedule()).output());
            assertTrue(spec.withLag(outcome.lagMs()).outputs().orElseThrow().contains(outcome.output()), program::text);
            assertTrue(
                    outcome.lagMs() == 0
                            || !spec.withLag(outcome.lagMs() - 1)
                                    .outputs()
                                    .orElseThrow()
                                    .contains(outcome.output()),
                    program::text);
        }
    }

    @Property(tries = 300, seed = "3")
    void mergingStatesKeepsTheOutputsOfAllTheRuns(@ForAll("any") Program program) {
        Set<Output> unmerged = new HashSet<>();
        Assume.that(program.on(Host.NODE24)
                .forEachTrace(300, trace -> unmerged.add(trace.output()))
                .complete());
        assertEquals(Optional.of(unmerged), program.on(Host.NODE24).outputs(), program::text);
    }

    @Property(tries = 200, seed = "5")
    void aStepLeavesItsInputUnchangedAndGivesEqualResultsTwice(@ForAll("any") Program program, @ForAll long seed) {
        Machine machine = machineOf(program, Host.NODE24);
        World world = World.start(machine, Zone.start(Zone.ANY_LAG, true));
        for (int step = 0; step < 300 && world.loop().ending().isEmpty(); step++) {
            Key before = Snapshot.of(world).key();
            Dice first = new Dice(seed + step);
            Dice second = new Dice(seed + step);
            World next = first.step(machine, world);
            assertEquals(
                    Snapshot.of(next).key(),
                    Snapshot.of(second.step(machine, world)).key());
            assertEquals(first.heard, second.heard);
            assertEquals(before, Snapshot.of(world).key());
            world = next;
        }
    }

    private static final class Dice implements Driver {
        final SplittableRandom random;
        final List<String> heard = new ArrayList<>();

        Dice(long seed) {
            random = new SplittableRandom(seed);
        }

        World step(Machine machine, World world) {
            Embedding host = machine.open(world.heap(), this);
            LoopState after = host.step(world.loop());
            return new World(after, host.vm().freeze());
        }

        @Override
        public int choose(Choice choice) {
            return random.nextInt(choice.size());
        }

        @Override
        public void emit(Event event) {
            heard.add(event instanceof Event.Chose chose ? ChoiceWording.of(chose) : event.toString());
        }
    }

    private static Optional<Set<String>> everyMillisecond(Program program, Host host, int lag) {
        return new EveryMillisecond(
                        machineOf(program, host),
                        lag,
                        LONGEST_DELAY + 1,
                        program.text().contains("Date.now"))
                .stdouts();
    }

    private static Set<String> stdouts(Loopspec spec) {
        return spec.outputs().orElseThrow().stream().map(Output::stdout).collect(Collectors.toCollection(TreeSet::new));
    }

    private static Machine machineOf(Program program, Host host) {
        Source source = program.on(host).source();
        Setup setup =
                new Setup(source.file(), source.text(), Loopspec.of(source).project(), Circumstances.NONE);
        return new NodeMachine(setup, host.nodeVersion(), NodeLoop.of(host.nodeVersion()));
    }
}
