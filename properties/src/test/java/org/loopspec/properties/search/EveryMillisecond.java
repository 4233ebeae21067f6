package org.loopspec.properties.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongConsumer;
import org.loopspec.checker.run.Snapshot;
import org.loopspec.checker.run.World;
import org.loopspec.explorer.Key;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.time.Bound;
import org.loopspec.loop.time.Clock;
import org.loopspec.loop.time.ConcreteClock;
import org.loopspec.loop.time.Impossible;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;
import org.loopspec.loop.time.Readings;
import org.loopspec.runtime.engine.Driver;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Machine;

/** The outputs of a program, found with no zone: every reading of the clock is given every value in turn. */
final class EveryMillisecond implements Driver {
    /** Trying every value is exponential, and a few programs would take minutes. */
    private static final int MOST_STEPS = 150_000;

    private record Node(World world, String stdout) {}

    private record Seen(Key key, long turnAge, boolean wallAhead, String stdout) {}

    private final Machine machine;
    private final int lag;
    private final int longestWait;
    private final boolean readsWall;
    private final List<int[]> script = new ArrayList<>();
    private final StringBuilder printed = new StringBuilder();
    private int position;

    /** No wait that matters is longer than {@code longestWait}. */
    EveryMillisecond(Machine machine, int lag, int longestWait, boolean readsWall) {
        this.machine = machine;
        this.lag = lag;
        this.longestWait = longestWait;
        this.readsWall = readsWall;
    }

    /** Empty if there are too many steps to try. */
    Optional<Set<String>> stdouts() {
        int steps = 0;
        Set<String> stdouts = new TreeSet<>();
        Set<Seen> seen = new HashSet<>();
        Deque<Node> open = new ArrayDeque<>(List.of(
                new Node(World.start(machine, new Ticking(Reading.ORIGIN, Reading.ORIGIN, false)), "")));
        while (!open.isEmpty()) {
            Node node = open.pop();
            do {
                if (++steps > MOST_STEPS) {
                    return Optional.empty();
                }
                for (Node next : step(node)) {
                    Ticking clock = (Ticking) next.world.loop().clock();
                    if (next.world.loop().ending().isDefined()) {
                        stdouts.add(next.stdout);
                    } else if (seen.add(new Seen(
                            Snapshot.of(next.world).key(),
                            clock.least(clock.now, clock.turnStart),
                            clock.ahead,
                            next.stdout))) {
                        open.push(next);
                    }
                }
            } while (nextScript());
        }
        return Optional.of(stdouts);
    }

    private List<Node> step(Node node) {
        position = 0;
        printed.setLength(0);
        Embedding host = machine.open(node.world.heap(), this);
        try {
            LoopState after = host.step(node.world.loop());
            return List.of(new Node(new World(after, host.vm().freeze()), node.stdout + printed));
        } catch (Impossible e) {
            return List.of();
        }
    }

    /** Counts through all the sequences of picks that one step can make. Each entry is a pick and its limit. */
    private boolean nextScript() {
        while (!script.isEmpty() && ++script.get(script.size() - 1)[0] == script.get(script.size() - 1)[1]) {
            script.remove(script.size() - 1);
        }
        return !script.isEmpty();
    }

    private int pick(long count) {
        if (position == script.size()) {
            script.add(new int[] {0, (int) count});
        }
        return script.get(position++)[0];
    }

    @Override
    public int choose(Choice choice) {
        return pick(choice.size());
    }

    @Override
    public void emit(Event event) {
        if (event instanceof Event.Printed line && line.output() == Event.Output.STDOUT) {
            printed.append(line.text());
        }
    }

    private final class Ticking implements Clock {
        final Reading now;
        final Reading turnStart;
        final boolean ahead;

        Ticking(Reading now, Reading turnStart, boolean ahead) {
            this.now = now;
            this.turnStart = turnStart;
            this.ahead = ahead;
        }

        private Ticking movedBy(long most) {
            int millis = pick(most + 1);
            boolean staysAhead = ahead && millis == 0;
            return new Ticking(
                    new Reading(now.index() + 1, false, now.micros() + 1000L * millis),
                    turnStart,
                    staysAhead || (readsWall && pick(2) == 1));
        }

        @Override
        public Reading now() {
            return now;
        }

        @Override
        public Reading turnStart() {
            return turnStart;
        }

        @Override
        public Clock read() {
            return movedBy(lag - least(now, turnStart));
        }

        @Override
        public Clock wake(long micros) {
            return movedBy(longestWait).startTurn();
        }

        @Override
        public Clock startTurn() {
            return new Ticking(now, now, ahead);
        }

        @Override
        public Reading wall() {
            return new Reading(now.index(), true, now.micros() + (ahead ? 1000 : 0));
        }

        @Override
        public boolean allows(Bound bound) {
            return bound.holdsFor(Reading::millis);
        }

        @Override
        public Clock assume(Bound bound) {
            if (!allows(bound)) {
                throw new Impossible();
            }
            return this;
        }

        @Override
        public boolean mindsLag() {
            return true;
        }

        @Override
        public Clock withinLag(Moment later, Moment earlier) {
            return assume(later.notAfter(earlier.plus(lag)));
        }

        @Override
        public long least(Reading later, Reading earlier) {
            return later.millis() - earlier.millis();
        }

        @Override
        public Clock after(ConcreteClock past) {
            throw new UnsupportedOperationException("every run here starts from the beginning");
        }

        @Override
        public boolean isConcrete() {
            return true;
        }

        @Override
        public Clock keeping(Readings live) {
            return this;
        }

        @Override
        public void describe(Readings live, LongConsumer sink) {
            live.all().forEach(reading -> sink.accept(least(now, reading)));
        }
    }
}
