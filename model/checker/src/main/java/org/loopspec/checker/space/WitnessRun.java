package org.loopspec.checker.space;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.loopspec.Run;
import org.loopspec.Schedule;
import org.loopspec.Step;
import org.loopspec.checker.replay.Replay;
import org.loopspec.checker.replay.ScheduledRun;
import org.loopspec.checker.replay.Witness;
import org.loopspec.checker.run.Chunk;
import org.loopspec.explorer.Graph;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Ending;
import org.loopspec.loop.time.Impossible;
import org.loopspec.loop.time.Zone;

/**
 * Turns a path of the search into a schedule. It takes the path's options again on a zone that keeps a ledger, and
 * gives every reading the earliest time that the ledger allows.
 */
public final class WitnessRun extends Replay {
    private final ProgramSpace space;
    private final Iterator<Integer> options;
    private final Optional<Schedule.Cut> end;

    /** For each choice past the options: how far from the soonest way it goes, and how many ways it has. */
    private final List<Detour> detours;

    private int passed;
    private boolean hasChosen;

    private record Detour(int offset, int ways) {}

    private WitnessRun(ProgramSpace space, List<Integer> options, Optional<Schedule.Cut> end, List<Detour> detours) {
        super(space.subject(), space.zone().withLedger());
        this.space = space;
        this.options = options.iterator();
        this.end = end;
        this.detours = detours;
        sampleFor(space.subject());
    }

    /** The witness of a path that ends a run, or that has been round a cycle and so has the given ending. */
    public static Witness of(
            ProgramSpace space, Graph<Chunk, PathEnd> graph, List<Integer> path, Optional<Ending> endless) {
        List<Integer> options = new ArrayList<>();
        List<Step> steps = new ArrayList<>();
        space.retrace();
        graph.follow(space, path, (node, position) -> {
            if (node.choice() != null) {
                options.add(node.option(position));
            }
            if (endless.isPresent()) {
                space.take(node, node.option(position), steps);
            }
        });
        return of(space, options, endless.map(ending -> new Schedule.Cut(steps.size(), ending)));
    }

    /** The witness of a run that begins with these options. Past them, whatever waits comes as soon as it can. */
    public static Witness of(ProgramSpace space, List<Integer> options, Optional<Schedule.Cut> end) {
        List<Detour> detours = new ArrayList<>();
        while (true) {
            try {
                return new WitnessRun(space, options, end, detours).witness();
            } catch (Impossible deadEnd) {
                // The bound on lag ruled out the way on that was taken, so the latest choice goes another way.
                Detour last;
                do {
                    if (detours.isEmpty()) {
                        throw deadEnd;
                    }
                    last = detours.remove(detours.size() - 1);
                } while (last.offset + 1 == last.ways);
                detours.add(new Detour(last.offset + 1, last.ways));
            }
        }
    }

    private Witness witness() {
        Run symbolic = run();
        Schedule schedule = schedule(
                space.subject(), ((Zone) loop().clock()).earliestTimes().moves());
        Run concrete = ScheduledRun.run(space.subject(), schedule, NOBODY);
        if (symbolic.output().ending().hasStatus() && !symbolic.output().equals(concrete.output())) {
            throw new IllegalStateException("the schedule " + schedule + " does not replay its path");
        }
        return new Witness(concrete, schedule, 0);
    }

    @Override
    public boolean watchesScreen() {
        return false;
    }

    @Override
    public int choose(Choice choice) {
        int shortcut = hasChosen ? space.shortcutAt(choice) : -1;
        hasChosen = true;
        if (shortcut >= 0) {
            return shortcut;
        }
        if (options.hasNext()) {
            return options.next();
        }
        if (passed == detours.size()) {
            detours.add(new Detour(0, choice.size()));
        }
        return ((choice.isClock() ? choice.size() - 1 : 0) + detours.get(passed++).offset) % choice.size();
    }

    @Override
    protected Optional<Ending> cutHere() {
        return end.isPresent() && end.get().steps() == steps()
                ? Optional.of(end.get().ending())
                : Optional.empty();
    }

    @Override
    protected boolean watchesForCycles() {
        return end.isEmpty() && !options.hasNext();
    }
}
