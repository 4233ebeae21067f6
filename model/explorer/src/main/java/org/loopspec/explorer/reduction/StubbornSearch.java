package org.loopspec.explorer.reduction;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.explorer.Key;

/**
 * A depth-first search that explores, from each state, only a {@link StubbornSet} of events.
 *
 * <p>It explores one event, and gets back the {@link Future} of the state that follows. An access there that conflicts
 * with the event, and does not wait for it, is a race, and calls for one of the events that it does wait for. A known
 * state gives its stored future. Nothing is missed: take a run that avoids the set, up to its first conflict with a
 * member. That member can be put in front of it, so the search meets the conflict in the member's future, as a race
 * that waits for no member, and the set was not stubborn. So a run can be reordered to begin with a member.
 *
 * <p>A state that closes a cycle explores all its events, so that none is put off for ever. The future of the state
 * that it comes back to is not yet known, so it is guessed, and the search makes another pass while a guess was short.
 */
public final class StubbornSearch<S> {
    /** So many states with a choice of events are enough to tell whether the reduction helps. */
    private static final int FAIR_SAMPLE = 500;

    private final EventSystem<S> system;
    private final S start;
    private final EventOrder order = new EventOrder();
    private final ReadFilter reads = new ReadFilter();
    private final Deque<Frame<S>> path = new ArrayDeque<>();
    private final Set<Key> onPath = new HashSet<>();
    private final Map<Key, Future> futures = new HashMap<>();
    private final Map<Future, Future> shared = new HashMap<>();
    private final Map<Key, Future.Builder> guesses = new HashMap<>();
    private boolean guessWasShort;
    private boolean sawDeadlock;
    private boolean hasMetRaces;
    private @Nullable S stop;
    private long work;
    private int statesWithAChoice;
    private int unreducedStates;
    private int widest;
    private int widestUnreduced;

    public StubbornSearch(EventSystem<S> system, S start) {
        this.system = system;
        this.start = start;
        enter(start);
    }

    /** Takes one step of the search, which must not be over. */
    public void step() {
        Frame<S> frame = path.element();
        if (frame.firings.hasNext()) {
            follow(frame, frame.firings.next());
            return;
        }
        if (frame.exploredCount == 1) {
            order.note(frame.signatures[frame.event], frame.set.hasRaces());
        }
        BitSet candidates = frame.set.candidates();
        if (candidates.isEmpty()) {
            leave(frame);
        } else {
            frame.event = best(frame, candidates);
            frame.firings = fire(frame, frame.event).iterator();
            frame.fired.remove(frame.event);
            frame.set.explored(frame.event);
            hasMetRaces |= ++frame.exploredCount > 1;
        }
    }

    private int best(Frame<S> frame, BitSet candidates) {
        int best = candidates.nextSetBit(0);
        double least = Double.MAX_VALUE;
        for (int i = 0; i < frame.events.length && least >= EventOrder.GOOD_ENOUGH; i++) {
            int event = frame.events[i];
            if (candidates.get(event)) {
                if (frame.signatures[event] == 0) {
                    fire(frame, event);
                }
                double risk = closesCycle(frame, event) ? EventOrder.LAST : order.risk(frame.signatures[event]);
                best = risk < least ? event : best;
                least = Math.min(least, risk);
            }
        }
        return best;
    }

    /** Such an event would have all the others explored, as an interval that only prints would in every state. */
    private boolean closesCycle(Frame<S> frame, int event) {
        for (Firing<S> firing : frame.fired.getOrDefault(event, List.of())) {
            if (firing.result() instanceof Firing.Next<S> next && onPath.contains(system.key(next.state()))) {
                return true;
            }
        }
        return false;
    }

    private List<Firing<S>> fire(Frame<S> frame, int event) {
        List<Firing<S>> firings = frame.fired.get(event);
        if (firings == null) {
            firings = system.fire(frame.state, event);
            frame.fired.put(event, firings);
            for (Firing<S> firing : firings) {
                work += firing.work();
                frame.signatures[event] = firing.signature();
                reads.noteChanges(firing.footprint().accesses());
            }
        }
        return firings;
    }

    private void follow(Frame<S> frame, Firing<S> firing) {
        frame.firing = firing;
        if (firing.result() instanceof Firing.Stop<S> found) {
            stop = found.state();
        } else if (firing.result() instanceof Firing.Next<S> next) {
            Key key = system.key(next.state());
            Future known = futures.get(key);
            if (known != null) {
                arrive(frame, known);
            } else if (onPath.contains(key)) {
                frame.set.fill();
                arrive(
                        frame,
                        guesses.computeIfAbsent(key, unused -> new Future.Builder())
                                .build());
            } else {
                Frame<S> child = enter(next.state());
                for (int event : child.events) {
                    int origin = next.origins().applyAsInt(event);
                    // Any other event may do something else by now, so it gets a fresh look.
                    child.signatures[event] = origin == Firing.NEW ? 0 : Math.min(0, frame.signatures[origin]);
                }
            }
        } else {
            arrive(frame, Future.EMPTY);
        }
    }

    private Frame<S> enter(S state) {
        Frame<S> frame = new Frame<>(system, state);
        path.push(frame);
        widest = Math.max(widest, frame.set.enabledCount());
        onPath.add(system.key(state));
        return frame;
    }

    private void arrive(Frame<S> frame, Future later) {
        Firing<S> firing = requireNonNull(frame.firing);
        frame.addOwn(firing.footprint(), reads.filter(firing.footprint().accesses()));
        if (firing.result() instanceof Firing.Next<S> next) {
            frame.addLater(firing.footprint(), next, later);
        }
        for (Future.Group group : later.groups) {
            work += group.accesses.length;
        }
    }

    private void leave(Frame<S> frame) {
        Key key = system.key(frame.state);
        path.pop();
        onPath.remove(key);
        sawDeadlock |= frame.exploredCount == 0;
        if (frame.set.enabledCount() > 1) {
            statesWithAChoice++;
            if (frame.exploredCount == frame.set.enabledCount()) {
                unreducedStates++;
                widestUnreduced = Math.max(widestUnreduced, frame.exploredCount);
            }
        }
        Future.Builder guess = guesses.get(key);
        if (guess != null) {
            for (Future.Group group : frame.future.groups()) {
                guessWasShort |= guess.add(group);
            }
        }
        Future future = shared.computeIfAbsent(frame.future.build(), itself -> itself);
        futures.put(key, future);
        if (!path.isEmpty()) {
            arrive(path.element(), future);
        } else if (reads.takeMistake() || guessWasShort) {
            guessWasShort = false;
            futures.clear();
            shared.clear();
            enter(start);
        }
    }

    public boolean isOver() {
        return stop != null || path.isEmpty();
    }

    /** The state of the {@link Firing.Stop} that ended the search, if one did. */
    public Optional<S> stop() {
        return Optional.ofNullable(stop);
    }

    /** Whether some run never ends: it goes round a cycle, or comes to a state in which no event is enabled. */
    public boolean sawEndlessRun() {
        return sawDeadlock || !guesses.isEmpty();
    }

    /** Whether some state has had more than one event explored. */
    public boolean hasMetRaces() {
        return hasMetRaces;
    }

    /** Whether most states so far have had all their events explored. */
    public boolean reducesLittle() {
        return statesWithAChoice >= FAIR_SAMPLE && 2L * unreducedStates > statesWithAChoice;
    }

    /** Whether that is likely to hold of the states to come too, since those have not many more events. */
    public boolean willReduceLittle() {
        return reducesLittle() && 2 * widestUnreduced > widest;
    }

    /** The states of the current pass. */
    public int states() {
        return futures.size() + path.size();
    }

    public int depth() {
        return path.size();
    }

    public long work() {
        return work;
    }
}
