package org.loopspec.checker.space;

import org.jspecify.annotations.Nullable;
import org.loopspec.checker.run.Shortcut;
import org.loopspec.checker.run.Snapshot;
import org.loopspec.checker.run.World;
import org.loopspec.explorer.Key;
import org.loopspec.loop.Choice;
import org.loopspec.runtime.usual.Usual;

/**
 * A node of the search: a world whose next step makes a choice. A step that makes several is run again for each, with
 * the earlier ones as a prefix.
 *
 * @param choice null at the start of a run, at a milestone, and on a cycle without a choice
 * @param period on such a cycle, its length in steps; otherwise 0 or {@link #MILESTONE}
 * @param orders which options are tried, if the choice is only of the order of a batch
 */
public record SearchNode(
        World world,
        Key worldKey,
        int monitor,
        io.vavr.collection.List<Integer> prefix,
        @Nullable Choice choice,
        long period,
        Orders orders) {
    /** The period of a node that only divides a long run, so that runs which have met need not each go on alone. */
    static final long MILESTONE = -1;

    public static SearchNode start(World world) {
        return new SearchNode(world, Key.START, 0, io.vavr.collection.List.empty(), null, 0, Orders.UNEXAMINED);
    }

    public static SearchNode at(Snapshot snapshot, int monitor, @Nullable Choice choice, long period) {
        return new SearchNode(
                snapshot.world(),
                snapshot.key(),
                monitor,
                io.vavr.collection.List.empty(),
                choice,
                period,
                Orders.UNEXAMINED);
    }

    /** The same step, one choice further on. The prefix is kept newest first. */
    public SearchNode after(int option, Choice next) {
        return new SearchNode(world, worldKey, monitor, prefix.prepend(option), next, 0, Orders.UNEXAMINED);
    }

    boolean isStart() {
        return choice == null && period == 0;
    }

    boolean isOfOrderOnly() {
        return choice != null && Shortcut.of(choice) instanceof Shortcut.OrderOnly;
    }

    SearchNode trying(Orders others) {
        return new SearchNode(world, worldKey, monitor, prefix, choice, period, others);
    }

    /** How many options there are. */
    public int count() {
        return choice == null ? 1 : choice.size();
    }

    /** How many of them are tried. */
    public int size() {
        return orders.size(count());
    }

    /** The choice's option that the search tries at this position: the usual one first, and then the rest in order. */
    public int option(int position) {
        if (orders.isReduced()) {
            return orders.first(count()) + position;
        }
        int usual = choice == null ? 0 : Usual.option(choice);
        return position == 0 ? usual : position <= usual ? position - 1 : position;
    }

    public Key key() {
        long path = period == MILESTONE ? ~monitor : monitor;
        for (int option : prefix) {
            path = (path + option + 1) * 0x9E3779B97F4A7C15L;
            path ^= path >>> 29;
        }
        return new Key(
                worldKey.high() + path,
                worldKey.low() + prefix.size() + ((long) orders.compareTo(Orders.UNEXAMINED) << 32));
    }
}
