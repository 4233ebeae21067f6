package org.loopspec.checker;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.loopspec.Excess;
import org.loopspec.Step;
import org.loopspec.explorer.Budget;
import org.loopspec.explorer.Search;
import org.loopspec.explorer.Space;
import org.loopspec.explorer.Transition;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Shortcut;
import org.loopspec.loop.time.Zone;
import org.loopspec.runtime.engine.Machine;

/** All the runs of a program from one zone, as the explorer sees them. */
final class ProgramSpace implements Space<Fork, Chunk, Exit> {
    private final Subject subject;
    private final Budget budget;
    private final Zone zone;
    private final Monitor monitor;
    private final Set<String> sampled = ConcurrentHashMap.newKeySet();
    private final Set<Excess> excesses = ConcurrentHashMap.newKeySet();
    private volatile boolean retraced;

    ProgramSpace(Subject subject, long lag, Monitor monitor) {
        this(subject, lag, monitor, subject.budget());
    }

    ProgramSpace(Subject subject, long lag, Monitor monitor, Budget budget) {
        this.budget = budget;
        this.subject = subject;
        this.zone = Zone.start(lag, subject.keepsOrigin());
        this.monitor = monitor;
    }

    @Override
    public Fork start() {
        return Fork.start(World.start(machine(), zone));
    }

    @Override
    public int options(Fork fork) {
        return fork.size();
    }

    @Override
    public Transition<Fork, Chunk, Exit> take(Fork fork, int position) {
        Transition<Fork, Chunk, Exit> transition = new Stretch(this, fork, fork.option(position)).take();
        if (!(transition.target() instanceof Transition.Next<Fork, Exit> next)
                || !next.state().isOfOrderOnly()
                || !subject.options().reductions()) {
            return transition;
        }
        Commutation.Finding finding = fork.isOfOrderOnly() && next.state().count() <= fork.count()
                ? new Commutation.Finding(fork.orders().after(fork.option(position)), 0)
                : Commutation.examine(this, next.state());
        Fork batch = next.state().trying(finding.orders());
        return new Transition<>(
                transition.output(),
                transition.progress(),
                new Transition.Next<>(batch, batch.key(), null),
                transition.work() + finding.work());
    }

    /** Takes an option of a fork's choice, and adds the steps to a list. */
    Transition<Fork, Chunk, Exit> take(Fork fork, int option, List<Step> steps) {
        return take(fork, option, steps, Long.MAX_VALUE);
    }

    /** The same, but an edge that needs more than so many steps is cut. */
    Transition<Fork, Chunk, Exit> take(Fork fork, int option, List<Step> steps, long mostSteps) {
        Stretch stretch = new Stretch(this, fork, option);
        stretch.cutAfter(mostSteps);
        stretch.recordInto(steps);
        return stretch.take();
    }

    /** Searches until the monitor finds a run, or to the end. */
    Search<Fork, Chunk, Exit> seek() {
        Search<Fork, Chunk, Exit> search = Search.seeking(Exit::found, this, budget, subject.supervisor());
        search.finish();
        return search;
    }

    Budget budget() {
        return budget;
    }

    /** The most work in one edge. */
    long allowance() {
        return Math.min(Cursor.WORK_PER_RUN, budget.work());
    }

    Subject subject() {
        return subject;
    }

    Machine machine() {
        return subject.machine();
    }

    Zone zone() {
        return zone;
    }

    Monitor monitor() {
        return monitor;
    }

    /** Whether a choice makes no fork, because one option covers the others. */
    boolean skips(Choice choice) {
        return choice.shortcut() instanceof Shortcut.Covering covering
                && subject.options().reductions()
                && (subject.presumes() || !covering.presumes());
    }

    /** From now on edges are only taken again, and must end as they did, even after an interrupt. */
    void retrace() {
        retraced = true;
    }

    boolean isRetraced() {
        return retraced;
    }

    void noteExcess(Excess excess) {
        excesses.add(excess);
    }

    /** A limit on size that some run has outgrown: the same one, whichever thread was first. */
    Optional<Excess> excess() {
        return excesses.isEmpty() ? Optional.empty() : excesses.stream().min(Comparator.comparing(Excess::toString));
    }

    void noteSampled(String what) {
        sampled.add(what);
    }

    /** What any run so far has sampled. */
    List<String> sampled() {
        return List.copyOf(new TreeSet<>(sampled));
    }
}
