package org.loopspec.checker.untimed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.loopspec.checker.run.World;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.explorer.Key;
import org.loopspec.explorer.reduction.Access;
import org.loopspec.explorer.reduction.EventSystem;
import org.loopspec.explorer.reduction.Firing;
import org.loopspec.js.AccessLog;
import org.loopspec.js.Site;
import org.loopspec.loop.Backlog;
import org.loopspec.loop.Backlog.Macrotask;
import org.loopspec.loop.Callback;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.time.NoClock;

/** A program with no clock, as the partial-order search sees it. An event is a macrotask with its drain. */
final class UntimedSystem implements EventSystem<UntimedSystem.Node> {
    /** An event that can go more ways than this is left to the zone search. */
    static final int MOST_FIRINGS = 256;

    /**
     * A state and the way to it.
     *
     * @param state null before the program has started, and where the search stops
     * @param event the one that was fired from the parent, with these options
     * @param isFound whether the search stops here because the monitor has found the run
     */
    record Node(
            @Nullable UntimedState state, @Nullable Node parent, int event, List<Integer> options, boolean isFound) {}

    static final Node START = new Node(null, null, 0, List.of(), false);

    private final ProgramSpace space;
    private final @Nullable UnaryOperator<AccessLog> logs;
    private final Locations locations = new Locations();
    private final CanonicalOrder order;
    private final Counters counters = new Counters(locations);
    private final Set<Site> forgotten = new HashSet<>();
    private Abstraction abstraction;

    /** The program's loading is kept for all the searches whose states are described alike. */
    private @Nullable List<Firing<Node>> loading;

    private boolean sawQueues;

    UntimedSystem(ProgramSpace space, Abstraction abstraction, UnaryOperator<AccessLog> logs) {
        this(space, abstraction, logs, new CanonicalOrder());
    }

    private UntimedSystem(
            ProgramSpace space,
            Abstraction abstraction,
            @Nullable UnaryOperator<AccessLog> logs,
            CanonicalOrder order) {
        this.order = order;
        this.logs = logs;
        this.space = space;
        this.abstraction = abstraction;
    }

    ProgramSpace space() {
        return space;
    }

    Locations locations() {
        return locations;
    }

    boolean takesFootprints() {
        return logs != null;
    }

    AccessLog listenerFor(FootprintLog log) {
        return logs == null ? log : logs.apply(log);
    }

    CanonicalOrder order() {
        return order;
    }

    Abstraction abstraction() {
        return abstraction;
    }

    boolean forgetsOrderAt(Site site) {
        if (abstraction.readOrders().contains(site)) {
            return false;
        }
        forgotten.add(site);
        return true;
    }

    /** Whether it was this system that forgot an order at a site. */
    boolean discarded(Site site) {
        return forgotten.contains(site) && !abstraction.readOrders().contains(site);
    }

    /** Whether its states, and not only the choice among their events, rest on what the events touch. */
    boolean needsFootprints() {
        return !abstraction.readOrders().containsAll(forgotten)
                || !abstraction.deadlines().equals(Deadlines.NONE);
    }

    /** The same states, for a search that calls only {@link #begin}, and may do so from several threads. */
    UntimedSystem withoutFootprints() {
        return new UntimedSystem(space, abstraction, null, order.settled());
    }

    void refineTo(Abstraction finer) {
        loading = finer.readOrders().size() > abstraction.readOrders().size() ? loading : null;
        abstraction = finer;
    }

    /** Whether any timer or immediate has run, which the host keeps in some order and this system may not. */
    boolean sawQueues() {
        return sawQueues;
    }

    @Override
    public Key key(Node node) {
        return node.state == null ? Key.START : node.state.key;
    }

    /** What keeps the loop alive goes first, since it has to run in any case. */
    @Override
    public int[] events(Node node) {
        UntimedState state = node.state;
        if (state == null) {
            return new int[1];
        }
        int[] events = new int[state.finish() + 1];
        int count = 0;
        for (boolean keepsAlive : new boolean[] {true, false}) {
            for (int event : state.listed) {
                if (state.macrotasks[event].keepsAlive() == keepsAlive) {
                    events[count++] = event;
                }
            }
        }
        events[count] = state.finish();
        return events;
    }

    @Override
    public boolean isEnabled(Node node, int event) {
        return node.state == null || node.state.isEnabled(event);
    }

    @Override
    public void addBlockers(Node node, int event, BitSet set) {
        if (node.state != null) {
            node.state.addBlockers(event, set);
        }
    }

    @Override
    public List<Firing<Node>> fire(Node node, int event) {
        if (node.state == null && loading != null) {
            return loading.stream()
                    .map(known -> new Firing<>(known.footprint(), known.result(), known.signature(), 0))
                    .toList();
        }
        sawQueues |= node.state != null && event < node.state.finish() && isInSomeOrder(node.state.macrotasks[event]);
        List<Firing<Node>> firings = new ArrayList<>();
        for (List<Integer> options = List.of(); options != null; ) {
            EventRun run = begin(node.state, event, options);
            EventRun.Result result = firings.size() < MOST_FIRINGS ? run.run() : EventRun.Result.UNKNOWN;
            Firing<Node> firing = firing(node, event, run, result);
            firings.add(firing);
            options = firing.result() instanceof Firing.Stop ? null : run.nextOptions();
        }
        loading = node.state == null ? firings : loading;
        return firings;
    }

    EventRun begin(@Nullable UntimedState state, int event, List<Integer> options) {
        if (state == null) {
            return new EventRun(this, null, 0, World.start(space.machine(), NoClock.START), options);
        }
        boolean finishes = event == state.finish();
        LoopState loop = finishes ? state.backlog.finishing() : state.backlog.calling(state.macrotasks[event]);
        return new EventRun(this, state, event, new World(loop, state.world.heap()), options);
    }

    private static boolean isInSomeOrder(Macrotask macrotask) {
        return macrotask.queue() != Backlog.UNORDERED || macrotask.lane().isTimed();
    }

    private Firing<Node> firing(Node node, int event, EventRun run, EventRun.Result result) {
        UntimedState before = node.state;
        UntimedState after = result == EventRun.Result.RESTS ? run.state() : null;
        boolean isFound = result == EventRun.Result.FOUND;
        BitSet hindered = new BitSet();
        long work = run.work();
        Firing.Result<Node> target;
        if (isFound || result == EventRun.Result.UNKNOWN) {
            target = new Firing.Stop<>(new Node(null, node, event, run.options(), isFound));
        } else if (after == null) {
            target = new Firing.End<>();
            hindered.set(0, before == null ? 0 : before.finish() + 1);
            hindered.clear(event);
        } else if (before == null) {
            target = new Firing.Next<>(new Node(after, node, event, run.options(), false), e -> Firing.NEW, o -> -1);
        } else {
            int[] origins = compareBacklogs(before, event, after, run.log(), hindered);
            work += counters.refine(run, after);
            run.log().dropSilentWrites(() -> run.again().vm());
            target = new Firing.Next<>(
                    new Node(after, node, event, run.options(), false),
                    later -> origins[later],
                    object -> before.numbers.numberOf(after.numbers.valueAt(object)));
        }
        if (before == null) {
            return new Firing<>(Firing.Footprint.NONE, target, 1, work);
        }
        long signature = run.signature() >>> 1 | 1;
        return new Firing<>(run.log().finish(hindered), target, run.log().counts() ? -signature : signature, work);
    }

    /** Gives the origin of each event of the later state, and adds what the fired one did to the others. */
    private int[] compareBacklogs(
            UntimedState before, int fired, UntimedState after, FootprintLog log, BitSet hindered) {
        Map<Callback, Integer> known = new HashMap<>();
        for (int event = 0; event < before.finish(); event++) {
            known.put(before.macrotasks[event].callback(), event);
        }
        hindered.set(0, before.finish());
        int[] origins = new int[after.finish() + 1];
        boolean prolongs = after.backlog.handles() > before.backlog.handles();
        for (int event = 0; event < after.finish(); event++) {
            Macrotask macrotask = after.macrotasks[event];
            Integer origin = known.remove(macrotask.callback());
            boolean isNew = origin == null || origin == fired || log.touched(macrotask.callback());
            origins[event] = origin == null || origin == fired ? Firing.NEW : origin;
            if (origin != null && !isNew) {
                hindered.clear(origin);
            }
            prolongs |= isNew && macrotask.keepsAlive();
            if (isNew && abstraction.keepsQueues() && macrotask.queue() != Backlog.UNORDERED) {
                log.touch(Locations.QUEUES, macrotask.queue() & Long.MAX_VALUE, Access.WRITE);
            }
        }
        origins[after.finish()] = fired == before.finish() ? Firing.NEW : before.finish();
        hindered.set(before.finish(), prolongs);
        noteLongTimers(before, after, origins, log);
        if (fired == before.finish()) {
            hindered.set(0, before.finish());
        }
        hindered.clear(fired);
        return origins;
    }

    /** The first long timer starts the count of all deadlines, so it matters whether another is set at that moment. */
    private void noteLongTimers(UntimedState before, UntimedState after, int[] origins, FootprintLog log) {
        if (before.deadlines == null && after.deadlines == null) {
            return;
        }
        int kept = 0;
        for (int event = 0; event < after.finish(); event++) {
            if (abstraction.deadlines().isLong(after.macrotasks[event]) && origins[event] != Firing.NEW) {
                kept++;
            } else if (abstraction.deadlines().isLong(after.macrotasks[event])) {
                log.touch(before.deadlines == null ? Locations.BACKLOG : Locations.LONG_TIMERS, 0, Access.READ);
            }
        }
        if (kept
                < Arrays.stream(before.macrotasks)
                        .filter(abstraction.deadlines()::isLong)
                        .count()) {
            log.touch(Locations.LONG_TIMERS, 0, Locations.SUM);
        }
    }
}
