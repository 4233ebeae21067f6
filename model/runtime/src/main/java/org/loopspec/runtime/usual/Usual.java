package org.loopspec.runtime.usual;

import io.vavr.collection.IndexedSeq;
import java.util.Iterator;
import org.loopspec.loop.BindingChoice;
import org.loopspec.loop.BrowserPolicy;
import org.loopspec.loop.Choice;
import org.loopspec.loop.LoopChoice;
import org.loopspec.loop.LoopChoice.Contender;
import org.loopspec.loop.node.NodeState;
import org.loopspec.loop.time.Clock;
import org.loopspec.loop.time.Moment;

/** The option that an unhurried host takes at each choice. Unless something here says otherwise, it is the first. */
public final class Usual {
    /** The next request to finish is looked for among so many of the oldest. */
    private static final int WINDOW = 32;

    private Usual() {}

    public static int option(Choice choice) {
        if (choice instanceof LoopChoice.NextIo io) {
            return firstToFinish(io);
        } else if (choice instanceof LoopChoice.NextTask next) {
            return soonest(next.tasks());
        } else if (choice instanceof LoopChoice.NextThread next) {
            return next.turns()
                    .indexOf(next.turns()
                            .minBy(LoopChoice.NextThread.Turn::estimate)
                            .get());
        } else if (choice instanceof BindingChoice.Race race) {
            return race.rivalIsOverdue() ? race.firstRivalOption() : race.callOption();
        }
        return isYes(choice) ? 1 : 0;
    }

    private static boolean isYes(Choice choice) {
        if (choice instanceof LoopChoice.KeepsPace pace) {
            return pace.rivals().forAll(rival -> rival.estimate() >= pace.tick().estimate());
        } else if (choice instanceof LoopChoice.Follows follows) {
            return isChromiums(follows.policy());
        }
        return choice instanceof LoopChoice.CloseDrops;
    }

    private static boolean isChromiums(BrowserPolicy policy) {
        return switch (policy) {
            case UNDISPLAYED_FRAMES_RENDER, A_TURN_FOR_EACH_MESSAGE, THENABLES_INHERIT, PARSES_INSTRUCTIONS -> true;
            case BACKGROUND_TABS_RENDER,
                    TIMESTAMPS_ARE_EARLY,
                    CLAMPS_EARLY,
                    BLOCKS_POP_UPS,
                    NULL_BODY_NEEDS_A_TASK,
                    FOLLOWS_LINKS_LATER -> false;
        };
    }

    /** The one that is expected first, and of those the oldest. */
    private static int soonest(IndexedSeq<Contender> contenders) {
        int first = 0;
        for (int i = 1; i < contenders.size(); i++) {
            long lead = contenders.get(first).estimate() - contenders.get(i).estimate();
            if (lead > 0
                    || (lead == 0
                            && contenders.get(i).serial()
                                    < contenders.get(first).serial())) {
                first = i;
            }
        }
        return first;
    }

    /** The request that is expected first, or none if poll does not look for that long. */
    private static int firstToFinish(LoopChoice.NextIo io) {
        int first = io.count();
        long latest = io.orNone() ? looksUntil(io) : Long.MAX_VALUE;
        Iterator<Contender> requests = io.requests().iterator();
        for (int option = 0; option < Math.min(io.count(), WINDOW); option++) {
            long estimate = requests.next().estimate();
            if (estimate <= latest) {
                first = option;
                latest = estimate - 1;
            }
        }
        return first;
    }

    private static long looksUntil(LoopChoice.NextIo io) {
        Clock clock = io.state().clock();
        return switch (io.poll()) {
            case BLOCKED -> {
                Moment alarm = ((NodeState) io.state())
                        .agent()
                        .timers()
                        .expiries()
                        .head()
                        .due();
                yield Math.max(clock.now().micros(), alarm.millis() * 1000);
            }
            case NOT_BLOCKED -> clock.now().micros();
            case UNDER_WAY -> clock.turnStart().micros();
        };
    }
}
