package org.loopspec.checker.space;

import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.checker.run.Shortcut;
import org.loopspec.checker.run.Snapshot;
import org.loopspec.checker.run.World;
import org.loopspec.explorer.Key;
import org.loopspec.loop.Choice;
import org.loopspec.runtime.usual.Usual;

/**
 * A node of the search: a world whose next step makes a choice. A step that makes several is run again for each.
 *
 * @param prefix the options already taken in that step, newest first
 * @param choice null at the start of a run, at a milestone, and on a cycle without a choice
 * @param period on such a cycle, its length in steps; otherwise 0 or {@link #MILESTONE}
 * @param isFirst whether the step is the first of its run to make a choice
 */
public record SearchNode(
        World world,
        Key worldKey,
        int monitor,
        List<Integer> prefix,
        @Nullable Choice choice,
        long period,
        boolean isFirst) {
    /** The period of a node that only divides a long run, so that runs which have met need not each go on alone. */
    static final long MILESTONE = -1;

    static SearchNode start(World world) {
        return new SearchNode(world, Key.START, 0, List.empty(), null, 0, false);
    }

    static SearchNode atChoice(Snapshot snapshot, int monitor, Choice choice, boolean isFirst) {
        return new SearchNode(snapshot.world(), snapshot.key(), monitor, List.empty(), choice, 0, isFirst);
    }

    static SearchNode withoutChoice(Snapshot snapshot, int monitor, long period) {
        return new SearchNode(snapshot.world(), snapshot.key(), monitor, List.empty(), null, period, false);
    }

    /** The same step, one choice further on. */
    SearchNode after(int option, Choice next) {
        return new SearchNode(world, worldKey, monitor, prefix.prepend(option), next, 0, isFirst);
    }

    boolean isStart() {
        return choice == null && period == 0;
    }

    /** How many options there are. */
    public int size() {
        return choice == null ? 1 : choice.size();
    }

    /** The option that the search tries at this position: the usual one first, and then the rest in order. */
    public int option(int position) {
        int usual = choice == null ? 0 : Usual.option(choice);
        return position == 0 ? usual : position <= usual ? position - 1 : position;
    }

    public Key key() {
        long path = period == MILESTONE ? ~monitor : monitor;
        for (int option : prefix) {
            path = (path + option + 1) * 0x9E3779B97F4A7C15L;
            path ^= path >>> 29;
        }
        boolean skipsLess = isFirst && choice != null && Shortcut.covering(choice) >= 0;
        return new Key(worldKey.high() + path, worldKey.low() + prefix.size() + (skipsLess ? 1L << 32 : 0));
    }
}
