package org.loopspec.properties.monitors;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.render.Screen;
import org.loopspec.loop.Agents;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Event;
import org.loopspec.loop.Lane;
import org.loopspec.loop.browser.TaskSource;
import org.loopspec.loop.node.NodeLane;

/**
 * Keeps its own account of which callbacks wait, and turns what a host does into {@link Act}s. It never looks at the
 * loop's state or at which rule fired, so no law can lean on the rules that it judges. It follows one agent.
 */
public final class Ledger {
    /** A callback that waits. Its delay is -1 unless it is a timer. */
    public record Entry(Callback callback, Waitlist list, long delay, boolean repeats, boolean referenced) {}

    private final List<Entry> entries;
    private final List<Act> acts = new ArrayList<>();
    private int depth;

    /** The running interval, if it has been unreferenced: it will be queued again so. */
    private @Nullable Callback unreferenced;

    public Ledger() {
        this.entries = new ArrayList<>();
    }

    /** A copy that goes on by itself. */
    public Ledger(Ledger other) {
        this.entries = new ArrayList<>(other.entries);
        this.depth = other.depth;
        this.unreferenced = other.unreferenced;
    }

    /** What waits, oldest first. */
    public List<Entry> entries() {
        return Collections.unmodifiableList(entries);
    }

    /** What has happened since this ledger was made or copied. */
    public List<Act> acts() {
        return Collections.unmodifiableList(acts);
    }

    /** Hears an event of the model. */
    public void hear(Event event, int agent) {
        if (event instanceof Event.Queued queued && isOf(queued.lane(), agent)) {
            queue(queued.callback(), listOf(queued.lane(), queued.callback()), -1, false);
        } else if (event instanceof Event.TimerSet set && indexOf(set.callback()) >= 0) {
            int index = indexOf(set.callback());
            entries.set(
                    index,
                    new Entry(
                            set.callback(), Waitlist.TIMER, set.delay(), set.repeats(), entries.get(index).referenced));
        } else if (event instanceof Event.Cancelled cancelled) {
            cancel(cancelled.callback());
        } else if (event instanceof Event.Referenced change) {
            reference(change.callback(), change.referenced());
        } else if (event instanceof Event.Called called && isOf(called.lane(), agent)) {
            call(called.callback(), listOf(called.lane(), called.callback()));
        } else if (event instanceof Event.Returned returned && depth > 0) {
            returned(returned.threw());
        } else if (event instanceof Event.Noted noted && noted.topic().equals(Screen.TOPIC) && agent == Agents.MAIN) {
            acts.add(new Act.Paints(lists(false), depth > 0));
        }
    }

    /** Whether the lane is this agent's, and holds callbacks rather than what the agent sends. */
    private static boolean isOf(Lane lane, int agent) {
        Lane own = own(lane);
        return lane.equals(own.in(agent)) && own != NodeLane.OUTBOX && own != TaskSource.OUTBOX;
    }

    private static Lane own(Lane lane) {
        return lane instanceof Lane.InAgent other ? other.lane() : lane;
    }

    private static Waitlist listOf(Lane lane, Callback callback) {
        return Waitlist.of(own(lane), callback);
    }

    /** A callback is queued. If it is a timer that waits already, this is a refresh. */
    public void queue(Callback callback, Waitlist list, long delay, boolean repeats) {
        int index = list == Waitlist.TIMER ? indexOf(callback) : -1;
        boolean referenced = !callback.equals(unreferenced);
        if (index >= 0) {
            acts.add(new Act.Cancels(list, place(index), true));
            referenced = entries.remove(index).referenced;
        }
        entries.add(new Entry(callback, list, delay, repeats, referenced));
        acts.add(new Act.Queues(list, place(entries.size() - 1)));
    }

    /** A callback is taken back, if it still waits. */
    public void cancel(Callback callback) {
        int index = indexOf(callback);
        if (index >= 0) {
            acts.add(new Act.Cancels(entries.get(index).list, place(index), false));
            entries.remove(index);
        }
    }

    private void reference(Callback callback, boolean referenced) {
        int index = indexOf(callback);
        if (index < 0) {
            unreferenced = referenced ? null : callback;
        } else {
            Entry old = entries.get(index);
            entries.set(index, new Entry(callback, old.list, old.delay, old.repeats, referenced));
        }
    }

    /** A callback is called, which need not have waited. */
    public void call(Callback callback, Waitlist list) {
        int index = indexOf(callback);
        int place = index < 0 ? -1 : place(index);
        Set<Act.Passed> passes = EnumSet.noneOf(Act.Passed.class);
        if (index >= 0) {
            Entry called = entries.remove(index);
            entries.subList(0, index).forEach(older -> compare(older, called, passes));
            unreferenced = called.referenced || called.list != Waitlist.TIMER ? null : callback;
        }
        acts.add(new Act.Calls(list, place, passes, lists(false), lists(true), depth > 0));
        depth++;
    }

    private static void compare(Entry older, Entry called, Set<Act.Passed> passes) {
        if (older.list == called.list) {
            passes.add(Act.Passed.ANY);
            if (older.delay >= 0 && older.delay <= called.delay && !older.repeats && !called.repeats) {
                passes.add(Act.Passed.TIMEOUT_NO_LONGER);
            }
        }
    }

    public void returned(boolean threw) {
        depth--;
        acts.add(new Act.Returns(threw));
    }

    /** The position of a callback among the {@link #entries}, or -1. */
    public int indexOf(Callback callback) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).callback.equals(callback)) {
                return i;
            }
        }
        return -1;
    }

    /** How many of its list are older than the entry at this position. */
    public int place(int index) {
        int older = 0;
        for (int i = 0; i < index; i++) {
            older += entries.get(i).list == entries.get(index).list ? 1 : 0;
        }
        return older;
    }

    private Set<Waitlist> lists(boolean onlyReferenced) {
        Set<Waitlist> lists = EnumSet.noneOf(Waitlist.class);
        for (Entry entry : entries) {
            // It is a socket's or a port's handle that keeps the loop alive, and not the news for it.
            if (!onlyReferenced || (entry.referenced && entry.list != Waitlist.POLL)) {
                lists.add(entry.list);
            }
        }
        return lists;
    }
}
