package org.loopspec.checker.find;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.loopspec.checker.replay.Witness;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.loop.Awaited;
import org.loopspec.loop.BindingChoice;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Choice;
import org.loopspec.loop.ClockChoice;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopChoice;

/** An order of callbacks, taken from a run that need not be possible, for a real run to follow as well as it can. */
public final class Plan {
    /** Names each callback by the chain of those that led to it, so that it has the same name in another run. */
    private static final class Names {
        private final Map<Callback, Long> names = new HashMap<>();
        private long next;

        void hear(Event event) {
            if (event instanceof Event.Queued queued) {
                names.putIfAbsent(queued.callback(), ++next);
            } else if (event instanceof Event.Called called) {
                next = (of(called.callback()) + 1) * 0x9E3779B97F4A7C15L;
                next ^= next >>> 31;
            }
        }

        long of(Callback callback) {
            return names.getOrDefault(callback, 0L);
        }
    }

    private record Call(long name, boolean isTimer) {}

    private final Names names = new Names();
    private final List<Call> calls = new ArrayList<>();
    private final List<Event.Chose> choices = new ArrayList<>();
    private long work;

    /** Hears the run that is to be followed. */
    public void hear(Event event) {
        names.hear(event);
        if (event instanceof Event.Called called && names.of(called.callback()) != 0) {
            calls.add(new Call(names.of(called.callback()), called.lane().isTimed()));
        } else if (event instanceof Event.Chose chose && isMadeByCallback(chose.choice())) {
            choices.add(chose);
        }
    }

    private static boolean isMadeByCallback(Choice choice) {
        return choice instanceof BindingChoice
                || (choice instanceof ClockChoice clock && clock.question() instanceof ClockChoice.IsWithin);
    }

    /** Gives the real run that follows the plan, if the monitor finds it. */
    public Optional<Witness> follow(ProgramSpace space) {
        PolicyRun run =
                new PolicyRun(space, space.start(), new Follower(), (choice, option) -> true, space.allowance() / 32);
        boolean isFound = run.run() == PolicyRun.Result.FOUND;
        work += run.work();
        return isFound ? Optional.of(run.witness()) : Optional.empty();
    }

    public long work() {
        return work;
    }

    private final class Follower implements Policy {
        /** The next callback is given up on after so many choices at which it was not to be had. */
        private static final int PATIENCE = 32;

        private final Names own = new Names();
        private final DefaultScheduler scheduler = new DefaultScheduler(() -> 0);
        private final Deque<Call> ahead = new ArrayDeque<>(calls);
        private final Deque<Event.Chose> choicesAhead = new ArrayDeque<>(choices);

        /** By name, how many calls have come before their turn. */
        private final Map<Long, Integer> early = new HashMap<>();

        private int waited;

        @Override
        public void hear(Event event) {
            own.hear(event);
            scheduler.hear(event);
            if (event instanceof Event.Called called) {
                early.merge(own.of(called.callback()), 1, Integer::sum);
                while (!ahead.isEmpty() && early.getOrDefault(ahead.element().name, 0) > 0) {
                    early.merge(ahead.remove().name, -1, Integer::sum);
                    waited = 0;
                }
            }
        }

        @Override
        public int choose(Choice choice) {
            if (++waited > PATIENCE) {
                ahead.poll();
                waited = 0;
            }
            int option = isMadeByCallback(choice)
                    ? asPlanned(choice)
                    : ahead.isEmpty() ? -1 : towards(ahead.element(), choice);
            option = option < 0 ? scheduler.next(choice) : option;
            scheduler.take(choice, option);
            return option;
        }

        private int asPlanned(Choice choice) {
            Event.Chose planned = choicesAhead.poll();
            return planned != null && planned.choice().kind().equals(choice.kind()) && planned.option() < choice.size()
                    ? planned.option()
                    : -1;
        }

        /** The option that brings a call nearer, or -1. */
        private int towards(Call call, Choice choice) {
            if (choice instanceof ClockChoice clock) {
                for (int option = 0; option < clock.size(); option++) {
                    if (awaitedBy(clock, option).orElse(null) instanceof Awaited.Timer timer
                            && own.of(timer.callback()) == call.name) {
                        return option;
                    }
                }
                boolean isAboutBeingDue = clock.question() instanceof ClockChoice.IsDue
                        || clock.question() instanceof ClockChoice.WhichIsDue;
                return !isAboutBeingDue ? -1 : call.isTimer && isOfNoTimer(clock) ? clock.size() - 1 : 0;
            }
            for (int option = 0; option < choice.size(); option++) {
                LoopChoice.Contender contender = Departure.contender(choice, option);
                if (contender != null && own.of(contender.callback()) == call.name) {
                    return option;
                }
            }
            return choice instanceof LoopChoice.NextIo io && io.orNone() ? io.count() : -1;
        }
    }

    private static boolean isOfNoTimer(ClockChoice clock) {
        return clock.question() instanceof ClockChoice.IsDue due && !(due.what() instanceof Awaited.Timer);
    }

    /** What an option says is due, or is first. */
    private static Optional<Awaited> awaitedBy(ClockChoice clock, int option) {
        int answer = clock.options().get(option).number();
        if (clock.question() instanceof ClockChoice.WhichIsFirst first) {
            return Optional.of(first.contenders().get(answer));
        }
        if (answer > 0 && clock.question() instanceof ClockChoice.WhichIsDue which) {
            return Optional.of(which.contenders().get(answer - 1));
        }
        return answer > 0 && clock.question() instanceof ClockChoice.IsDue due
                ? Optional.of(due.what())
                : Optional.empty();
    }
}
