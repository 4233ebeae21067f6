package org.loopspec.testing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.loopspec.Refusal;
import org.loopspec.checker.run.Snapshot;
import org.loopspec.checker.run.Workers;
import org.loopspec.checker.run.World;
import org.loopspec.js.stop.LimitExceeded;
import org.loopspec.js.stop.Stop;
import org.loopspec.loop.Place;
import org.loopspec.node.testing.TestListener;
import org.loopspec.runtime.engine.Machine;
import org.loopspec.runtime.engine.Presumption;
import org.loopspec.runtime.usual.UsualPace;

/**
 * The usual run of a test file, test by test. A test that is refused, that ends the process or that never ends leaves
 * no state to go on from, so the run goes back to its start and leaves it out.
 */
final class FileRun implements TestListener {
    /** After so many tests the heap is swept, and its bulk set aside, so that the search of each need not walk it. */
    private static final int TESTS_PER_SWEEP = 40;

    /** A test that has begun. With it are those that were open at its start, to go back to. */
    private static final class Open {
        final String name;
        final boolean isHook;

        @Nullable
        World start;

        List<Open> around = List.of();

        Open(String name, boolean isHook) {
            this.name = name;
            this.isHook = isHook;
        }

        Trial ended(End end, Place place) {
            return new Trial(name, isHook, end, place, Optional.ofNullable(start));
        }
    }

    private final Machine machine;
    private final Workers watch;
    private final Deque<Trial> ended = new ArrayDeque<>();
    private final Map<String, Open> open = new LinkedHashMap<>();
    private final Map<String, End> leftOut = new HashMap<>();
    private World world;
    private List<Open> openInWorld = List.of();
    private int begun;
    private int nextSweep = 1;
    private boolean hasNews;
    private boolean isOver;

    FileRun(Machine machine, Workers watch) {
        this.machine = machine;
        this.watch = watch;
        this.world = World.start(machine, UsualPace.clock());
    }

    /** The next test to end. After going back, one that ran beside the test that was left out may come again. */
    Optional<Trial> next() {
        while (ended.isEmpty() && !isOver) {
            advance();
        }
        return Optional.ofNullable(ended.poll());
    }

    /** Runs until a test begins or ends. */
    private void advance() {
        openInWorld = List.copyOf(open.values());
        HarnessRun run = new HarnessRun(machine, world, this);
        run.submitTo(watch);
        try {
            for (hasNews = false; !hasNews && run.ending().isEmpty(); ) {
                run.step();
            }
        } catch (LimitExceeded e) {
            isOver |= e.limit() == LimitExceeded.Limit.PATIENCE;
            goBack(new End(Status.FAILED, String.valueOf(e.getMessage())), new Place(e.file(), e.line()), true);
            return;
        } catch (Stop stop) {
            goBack(
                    new End(Status.REFUSED, String.valueOf(stop.getMessage())),
                    new Place(stop.file(), stop.line()),
                    true);
            return;
        } catch (Refusal refusal) {
            goBack(new End(Status.REFUSED, String.valueOf(refusal.getMessage())), refusal.place(), true);
            return;
        } catch (Presumption.Refuted refuted) {
            throw refuted;
        } catch (RuntimeException bug) {
            goBack(new End(Status.REFUSED, Trial.describe(bug)), Place.HOST, true);
            return;
        }
        if (run.ending().isPresent()) {
            goBack(new End(Status.FAILED, run.whyItEnded()), Place.HOST, false);
        } else if (!isOver) {
            keep(new World(run.loop(), run.vm().freeze()));
        }
    }

    private void keep(World reached) {
        world = reached;
        if (begun >= nextSweep) {
            world = Snapshot.of(new World(world.loop(), world.heap().whole()), /* isRoot= */ true)
                    .world();
            nextSweep = begun + TESTS_PER_SWEEP;
        }
        for (Open test : open.values()) {
            if (test.start == null) {
                test.start = world;
                test.around = List.copyOf(open.values());
            }
        }
    }

    /** Blames the latest test to start, and goes on without it. What was heard on the way does not count. */
    private void goBack(End end, Place place, boolean isCutShort) {
        List<Open> started = new ArrayList<>(openInWorld);
        started.removeIf(test -> test.start == null || leftOut.containsKey(test.name));
        if (isOver) {
            return;
        }
        ended.clear();
        if (started.isEmpty()) {
            End ofFile = isCutShort ? new End(Status.REFUSED, end.reason()) : end;
            ended.add(new Trial("", false, ofFile, place, Optional.empty()));
            isOver = true;
            return;
        }
        Open blamed = started.get(started.size() - 1);
        Trial trial = blamed.ended(end, place);
        ended.add(trial);
        leftOut.put(blamed.name, isCutShort ? new End(Status.REFUSED, end.reason()) : end);
        world = trial.start().orElseThrow();
        open.clear();
        blamed.around.forEach(test -> open.put(test.name, test));
    }

    @Override
    public void began(String name, boolean isHook) {
        open.put(name, new Open(name, isHook));
        begun++;
        hasNews = true;
    }

    @Override
    public Optional<End> earlierEnd(String name) {
        return Optional.ofNullable(leftOut.get(name));
    }

    @Override
    public void finished(String name, End end) {
        Open test = open.remove(name);
        if (!leftOut.containsKey(name)) {
            ended.add((test == null ? new Open(name, false) : test).ended(end, Place.HOST));
        }
        hasNews = true;
    }

    @Override
    public void done() {
        isOver = true;
        hasNews = true;
    }
}
