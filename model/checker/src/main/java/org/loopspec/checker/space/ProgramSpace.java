package org.loopspec.checker.space;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.loopspec.Excess;
import org.loopspec.Step;
import org.loopspec.checker.run.Chunk;
import org.loopspec.checker.run.Execution;
import org.loopspec.checker.run.Shortcut;
import org.loopspec.checker.run.Subject;
import org.loopspec.checker.run.World;
import org.loopspec.explorer.Budget;
import org.loopspec.explorer.Space;
import org.loopspec.explorer.Transition;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Event;
import org.loopspec.loop.time.Zone;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Machine;

/** All the runs of a program from one zone, as the explorer sees them. */
public final class ProgramSpace implements Space<SearchNode, Chunk, PathEnd> {
    private static final int OBJECTS_OF_A_LARGE_PROGRAM = 5_000;

    private final Subject subject;
    private final Budget budget;
    private final Zone zone;
    private final Monitor monitor;
    private final boolean takesShortcuts;
    private final Set<String> sampled;
    private final Set<String> assumed;
    private final Set<Excess> excesses = ConcurrentHashMap.newKeySet();
    private volatile boolean retraced;

    /** The edge from the start, which loads the program and so is worth keeping. */
    private volatile @Nullable Transition<SearchNode, Chunk, PathEnd> firstEdge;

    public ProgramSpace(Subject subject, long lag, Monitor monitor) {
        this(subject, lag, monitor, subject.budget());
    }

    public ProgramSpace(Subject subject, long lag, Monitor monitor, Budget budget) {
        this.subject = subject;
        this.budget = budget;
        this.zone = Zone.start(lag, subject.options().latency().orElse(lag), subject.keepsOrigin());
        this.monitor = monitor;
        this.takesShortcuts = subject.options().reductions();
        this.sampled = ConcurrentHashMap.newKeySet();
        this.assumed = ConcurrentHashMap.newKeySet();
    }

    private ProgramSpace(ProgramSpace other, Zone zone, Monitor monitor, boolean takesShortcuts, Set<String> sampled) {
        this.subject = other.subject;
        this.budget = other.budget;
        this.zone = zone;
        this.monitor = monitor;
        this.takesShortcuts = takesShortcuts;
        this.sampled = sampled;
        this.assumed = other.assumed;
    }

    /** The same runs, with every choice as a node. */
    public ProgramSpace withoutShortcuts() {
        return new ProgramSpace(this, zone, monitor, false, sampled);
    }

    /** The same runs, under another monitor. */
    public ProgramSpace watchedBy(Monitor other) {
        return new ProgramSpace(this, zone, other, takesShortcuts, sampled);
    }

    /** Every value that was sampled has since been shown to make no difference. */
    public void clearSampled() {
        sampled.clear();
    }

    /** These runs, and those that need more lag or latency. */
    public ProgramSpace unbounded() {
        Zone any = Zone.start(Zone.ANY_LAG, subject.keepsOrigin());
        return new ProgramSpace(this, any, monitor, takesShortcuts, ConcurrentHashMap.newKeySet());
    }

    /** The node of the first choice, or the start if a run has none. */
    public SearchNode firstChoice() {
        SearchNode start = start();
        return take(start, 0).target() instanceof Transition.Next<SearchNode, PathEnd> next
                        && next.state().isFirst()
                ? next.state()
                : start;
    }

    /** Whether the program has so many objects that it must have loaded libraries. */
    public boolean isLarge() {
        return firstChoice().world().heap().baseSize() > OBJECTS_OF_A_LARGE_PROGRAM;
    }

    @Override
    public SearchNode start() {
        return SearchNode.start(World.start(machine(), zone));
    }

    @Override
    public int options(SearchNode node) {
        return node.size();
    }

    @Override
    public Transition<SearchNode, Chunk, PathEnd> take(SearchNode node, int position) {
        Transition<SearchNode, Chunk, PathEnd> edge = node.isStart() ? firstEdge : null;
        edge = edge == null ? new EdgeRun(this, node, node.option(position)).take() : edge;
        if (node.isStart()) {
            firstEdge = edge;
        }
        return edge;
    }

    /** Takes an option of a node's choice, and adds the steps to a list. */
    public Transition<SearchNode, Chunk, PathEnd> take(SearchNode node, int option, List<Step> steps) {
        return take(node, option, steps, Long.MAX_VALUE);
    }

    /** The same, but an edge that needs more than so many steps is cut. */
    public Transition<SearchNode, Chunk, PathEnd> take(SearchNode node, int option, List<Step> steps, long mostSteps) {
        EdgeRun edge = new EdgeRun(this, node, option);
        edge.cutAfter(mostSteps);
        edge.recordInto(steps);
        return edge.take();
    }

    public Budget budget() {
        return budget;
    }

    /** The most work in one edge. */
    public long allowance() {
        return Math.min(Execution.WORK_PER_RUN, budget.work());
    }

    public Subject subject() {
        return subject;
    }

    public Machine machine() {
        return subject.machine();
    }

    public Zone zone() {
        return zone;
    }

    public Monitor monitor() {
        return monitor;
    }

    /** The option that is taken with no node, because it covers the others; or -1. A run's first choice has a node. */
    int shortcutAt(Choice choice) {
        return takesShortcuts ? Shortcut.covering(choice) : -1;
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
    public Optional<Excess> excess() {
        return excesses.isEmpty() ? Optional.empty() : excesses.stream().min(Comparator.comparing(Excess::toString));
    }

    /** Whether an event says that the real host prints other words, and the question is about what is printed. */
    public boolean heedsInexactText(Event event) {
        return event instanceof Event.Noted noted
                && noted.topic().equals(Embedding.INEXACT_TEXT)
                && monitor.heeds(new Chunk(Event.Output.STDOUT, "?\n"));
    }

    /** Hears an event of any run, in case it is one that an answer must mention. */
    public void note(Event event) {
        if (event instanceof Event.Sampled value) {
            sampled.add(value.what());
        } else if (event instanceof Event.Noted noted && noted.topic().equals(Embedding.ASSUMED)) {
            assumed.add(noted.text());
        } else if (event instanceof Event.Noted noted && heedsInexactText(noted)) {
            sampled.add(noted.text());
        }
    }

    /** What any run so far has assumed of its host. */
    public List<String> assumed() {
        return List.copyOf(new TreeSet<>(assumed));
    }

    /** What any run so far has sampled. */
    public List<String> sampled() {
        return List.copyOf(new TreeSet<>(sampled));
    }
}
