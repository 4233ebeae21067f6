package org.loopspec.cli.bench;

import org.loopspec.Loopspec;
import org.loopspec.Run;
import org.loopspec.checker.run.Snapshot;
import org.loopspec.checker.run.World;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.node.NodeLoop;
import org.loopspec.loop.time.Reading;
import org.loopspec.loop.time.Readings;
import org.loopspec.loop.time.Zone;
import org.loopspec.node.NodeMachine;
import org.loopspec.runtime.engine.Driver;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Machine;
import org.loopspec.runtime.engine.Setup;
import org.loopspec.runtime.usual.Usual;
import org.loopspec.runtime.usual.UsualPace;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The operations of which runs and searches are made. */
@State(Scope.Thread)
public class InnerLoops {
    private static final int AWAITS = 100_000;
    private static final int STEPS = 1000;
    private static final int READINGS = 10;
    private static final int NODE = 24;

    private final Loopspec awaits = Loopspec.of("awaits.js", Bench.text("awaits.js", AWAITS));
    private final Machine immediates = machine("setImmediate(function again() { setImmediate(again); });");
    private final World looping = after(immediates, World.start(immediates, UsualPace.clock()), STEPS);
    private final Machine requests = machine(Bench.text("subsets.js"));
    private final World waiting = after(requests, World.start(requests, Zone.start(Zone.ANY_LAG, false)), 2);
    private final Readings live = new Readings();
    private final Zone zone = spacedReadings(live);

    /** One await of a number, in a run. */
    @Benchmark
    @OperationsPerInvocation(AWAITS)
    public Run await() {
        return awaits.run();
    }

    /** One rule of a loop that runs an immediate in each turn. */
    @Benchmark
    @OperationsPerInvocation(STEPS)
    public World step() {
        return after(immediates, looping, STEPS);
    }

    /** The fingerprint of a state with 20 requests in flight. */
    @Benchmark
    public Snapshot fingerprint() {
        return Snapshot.of(waiting);
    }

    /** A new reading and a bound on it, in a zone of ten readings, and then the projection on those ten. */
    @Benchmark
    public Zone zone() {
        Zone later = zone.read();
        return later.assume(live.all().get(0).plus(100).notAfter(later.now().moment()))
                .keeping(live);
    }

    private static Zone spacedReadings(Readings live) {
        Zone zone = Zone.start(Zone.ANY_LAG, false);
        for (int i = 0; i < READINGS; i++) {
            Reading last = zone.now();
            zone = zone.read();
            zone = zone.assume(last.plus(2).notAfter(zone.now().moment()));
            live.number(zone.now());
        }
        return zone;
    }

    private static Machine machine(String text) {
        Loopspec program = Loopspec.of("main.js", text);
        Setup setup = new Setup(program.source().file(), text, program.project(), program.circumstances());
        return new NodeMachine(setup, NODE, NodeLoop.of(NODE));
    }

    private static World after(Machine machine, World world, int steps) {
        Embedding host = machine.open(world.heap(), new UsualDriver());
        host.vm().setFuel(Long.MAX_VALUE);
        LoopState loop = world.loop();
        for (int i = 0; i < steps; i++) {
            loop = host.step(loop);
        }
        return new World(loop, host.vm().freeze());
    }

    private static final class UsualDriver implements Driver {
        @Override
        public int choose(Choice choice) {
            return Usual.option(choice);
        }

        @Override
        public void emit(Event event) {}
    }
}
