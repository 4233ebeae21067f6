package org.loopspec.properties.monitors;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.Host;
import org.loopspec.properties.monitors.Invariant.Watch;

/**
 * All that a monitor remembers of a run. There are only so many of these while only so many callbacks wait.
 *
 * @param running the list of the callback that is running, or that ran last
 * @param task the same, not counting ticks and microtasks
 * @param phase the list of the latest macrotask, or {@link Waitlist#HOST} if the loop has since stopped or has not begun
 * @param marks the waiting callbacks that the law watches
 */
public record Memory(Host host, Waitlist running, Waitlist task, Waitlist phase, Facts facts, List<Mark> marks) {
    /**
     * What has happened.
     *
     * @param justThrew whether the callback that returned last threw
     */
    public record Facts(boolean hasThrown, boolean justThrew, boolean isExiting, boolean hasCleared) {}

    /**
     * A callback that is watched.
     *
     * @param group the same for those that were queued together; 0 for those of the present call or task
     */
    public record Mark(Waitlist list, int place, int group) {}

    public static Memory start(Host host) {
        return new Memory(
                host, Waitlist.HOST, Waitlist.HOST, Waitlist.HOST, new Facts(false, false, false, false), List.of());
    }

    /** Whether no callback has thrown. */
    public boolean isCalm() {
        return !facts.hasThrown;
    }

    /** Whether a watched callback waits in this list. */
    public boolean watches(Waitlist list) {
        return marks.stream().anyMatch(mark -> mark.list == list);
    }

    public boolean watches(Act.Calls call) {
        return marks.stream().anyMatch(mark -> is(mark, call.list(), call.place()));
    }

    /** The other watched callbacks that were queued together with this one, and still wait. */
    public List<Mark> companions(Act.Calls call) {
        return marks.stream()
                .filter(mark -> is(mark, call.list(), call.place()))
                .flatMap(own -> marks.stream().filter(other -> other.group == own.group && !other.equals(own)))
                .toList();
    }

    private static boolean is(Mark mark, Waitlist list, int place) {
        return mark.list == list && mark.place == place;
    }

    Memory after(Act act, Watch watch) {
        if (act instanceof Act.Queues queues) {
            List<Mark> more = new ArrayList<>(marks);
            if (watch.which().test(this, queues.list())) {
                more.add(new Mark(queues.list(), queues.place(), 0));
            }
            return with(facts, more);
        } else if (act instanceof Act.Cancels cancels) {
            return with(
                    new Facts(
                            facts.hasThrown,
                            facts.justThrew,
                            facts.isExiting,
                            facts.hasCleared || !cancels.isRefresh()),
                    without(cancels.list(), cancels.place()));
        } else if (act instanceof Act.Returns returns) {
            return with(
                    new Facts(facts.hasThrown || returns.threw(), returns.threw(), facts.isExiting, facts.hasCleared),
                    marks);
        }
        return act instanceof Act.Calls call ? afterCall(call, watch) : this;
    }

    private Memory afterCall(Act.Calls call, Watch watch) {
        Waitlist list = call.list();
        List<Mark> rest = call.wasQueued() ? without(list, call.place()) : marks;
        boolean closesGroup = switch (watch.together()) {
            case EVER -> false;
            case IN_ONE_TASK -> !list.isDrained();
            case IN_ONE_CALL -> true;
        };
        boolean stops = list == Waitlist.BEFORE_EXIT || list == Waitlist.EXIT;
        return new Memory(
                host,
                list,
                list.isDrained() ? task : list,
                list.isMacrotask() ? list : stops ? Waitlist.HOST : phase,
                new Facts(facts.hasThrown, false, facts.isExiting || list == Waitlist.EXIT, facts.hasCleared),
                closesGroup ? regrouped(rest) : rest);
    }

    private Memory with(Facts now, List<Mark> watched) {
        return new Memory(host, running, task, phase, now, watched);
    }

    private List<Mark> without(Waitlist list, int place) {
        return marks.stream()
                .filter(mark -> !is(mark, list, place))
                .map(mark ->
                        mark.list == list && mark.place > place ? new Mark(list, mark.place - 1, mark.group) : mark)
                .toList();
    }

    /** Numbers the groups from 1, and forgets any with one member, which has no companion to be compared with. */
    private static List<Mark> regrouped(List<Mark> marks) {
        List<Integer> groups = marks.stream()
                .filter(mark -> marks.stream().anyMatch(other -> other.group == mark.group && !other.equals(mark)))
                .map(Mark::group)
                .distinct()
                .toList();
        return marks.stream()
                .filter(mark -> groups.contains(mark.group))
                .map(mark -> new Mark(mark.list, mark.place, groups.indexOf(mark.group) + 1))
                .toList();
    }
}
