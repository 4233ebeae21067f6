package org.loopspec.counterexamples.story;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Lane;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.browser.TaskSource;

/** What waits where, kept up from event to event: a state shows it only between steps. */
final class Queues {
    /** Reading a state takes time in proportion to what waits in it. Past this, the order is that of arrival. */
    private static final int MOST_COMPARED = 200;

    private final Names names;
    private final Map<Lane, Set<Callback>> lanes = new LinkedHashMap<>();
    private final Map<Lane, Waiting> described = new HashMap<>();

    /** A state may still list a timer while its callback runs. */
    private final Set<Callback> taken = new HashSet<>();

    private final Map<Callback, Long> due = new HashMap<>();

    private @Nullable List<Waiting> view;

    Queues(Names names) {
        this.names = names;
    }

    /** The later steps of a browser's running task are kept in a lane, but no person thinks of them as waiting. */
    static boolean shows(Lane lane) {
        return (lane instanceof Lane.InAgent other ? other.lane() : lane) != TaskSource.RUNNING_TASK;
    }

    static boolean lists(LoopState state, Lane lane) {
        return shows(lane) && state.lanes().exists(content -> content.lane().equals(lane));
    }

    void add(Lane lane, Callback callback) {
        taken.remove(callback);
        Set<Callback> members = changing(lane);
        members.remove(callback);
        members.add(callback);
    }

    void setDue(Callback timer, long millis) {
        due.put(timer, millis);
        List.copyOf(lanes.keySet()).stream().filter(Lane::isTimed).forEach(this::changing);
    }

    /** Says whether the callback was waiting there. */
    boolean remove(Lane lane, Callback callback) {
        boolean waited = lanes.containsKey(lane) && changing(lane).remove(callback);
        if (waited) {
            taken.add(callback);
        }
        return waited;
    }

    /** Takes the order from a state, since not every lane is first in, first out. */
    void follow(LoopState state) {
        if (lanes.values().stream().mapToInt(Set::size).sum() > MOST_COMPARED) {
            return;
        }
        Map<Lane, List<Callback>> actual = new HashMap<>();
        for (Lane.Content content : state.lanes().filter(content -> shows(content.lane()))) {
            lanes.putIfAbsent(content.lane(), new LinkedHashSet<>());
            actual.put(
                    content.lane(),
                    content.callbacks().filter(c -> !taken.contains(c)).toJavaList());
        }
        lanes.forEach((lane, members) -> {
            List<Callback> callbacks = actual.getOrDefault(lane, List.of());
            if (!callbacks.equals(List.copyOf(members))) {
                changing(lane).clear();
                members.addAll(callbacks);
            }
        });
    }

    private Set<Callback> changing(Lane lane) {
        view = null;
        described.remove(lane);
        return lanes.computeIfAbsent(lane, key -> new LinkedHashSet<>());
    }

    List<Waiting> view() {
        if (view == null) {
            view = lanes.entrySet().stream()
                    .filter(entry -> !entry.getValue().isEmpty())
                    .map(entry -> described.computeIfAbsent(
                            entry.getKey(), lane -> Waiting.of(lane, entry.getValue(), names, due)))
                    .toList();
        }
        return view;
    }

    List<String> titles() {
        return lanes.keySet().stream().map(Lane::title).toList();
    }
}
