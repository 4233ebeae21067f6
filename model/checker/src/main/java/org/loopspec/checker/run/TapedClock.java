package org.loopspec.checker.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import org.loopspec.loop.time.Bound;
import org.loopspec.loop.time.Clock;
import org.loopspec.loop.time.ConcreteClock;
import org.loopspec.loop.time.Impossible;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.OriginForgotten;
import org.loopspec.loop.time.Reading;
import org.loopspec.loop.time.Readings;

/**
 * A clock that writes down all that one step does to it and asks of it. Any other clock that gives the same answers
 * would have led to the same step.
 */
final class TapedClock implements Clock {
    /** A step that uses the clock more often than this is not worth keeping. */
    private static final int LONGEST_TAPE = 2_000;

    /** A use of one of the clocks that the step has had so far. It adds the clock that it makes, or checks an answer. */
    private interface Use {
        boolean repeatOn(List<Clock> clocks);
    }

    private final List<Use> tape;
    private final AtomicInteger clocksMade;
    private final int number;
    private final Clock clock;

    TapedClock(Clock start) {
        this(new ArrayList<>(), new AtomicInteger(), start);
    }

    private TapedClock(List<Use> tape, AtomicInteger clocksMade, Clock clock) {
        this.tape = tape;
        this.clocksMade = clocksMade;
        this.number = clocksMade.getAndIncrement();
        this.clock = clock;
    }

    Clock unwrapped() {
        return clock;
    }

    /** Whether the tape has every use. */
    boolean isComplete() {
        return tape.size() < LONGEST_TAPE;
    }

    /** What the step would have made of another clock, if that gives every answer that the first one gave. */
    Optional<Clock> repeatOn(Clock start) {
        List<Clock> others = new ArrayList<>(List.of(start));
        try {
            for (Use use : tape) {
                if (!use.repeatOn(others)) {
                    return Optional.empty();
                }
            }
        } catch (Impossible | OriginForgotten e) {
            return Optional.empty();
        }
        return Optional.of(others.get(number));
    }

    private Clock change(UnaryOperator<Clock> change) {
        Clock changed = change.apply(clock);
        if (isComplete()) {
            tape.add(others -> others.add(change.apply(others.get(number))));
        }
        return new TapedClock(tape, clocksMade, changed);
    }

    private <T> T ask(Function<Clock, T> question) {
        T answer = question.apply(clock);
        if (isComplete()) {
            tape.add(others -> question.apply(others.get(number)).equals(answer));
        }
        return answer;
    }

    @Override
    public Reading now() {
        return ask(Clock::now);
    }

    @Override
    public Reading turnStart() {
        return ask(Clock::turnStart);
    }

    @Override
    public Reading wall() {
        return ask(Clock::wall);
    }

    @Override
    public boolean allows(Bound bound) {
        return ask(any -> any.allows(bound));
    }

    @Override
    public boolean ordersReadings() {
        return ask(Clock::ordersReadings);
    }

    @Override
    public boolean mindsLag() {
        return ask(Clock::mindsLag);
    }

    @Override
    public long least(Reading later, Reading earlier) {
        return ask(any -> any.least(later, earlier));
    }

    @Override
    public boolean isConcrete() {
        return ask(Clock::isConcrete);
    }

    @Override
    public Clock read() {
        return change(Clock::read);
    }

    @Override
    public Clock wake(long expectedMicros) {
        return change(any -> any.wake(expectedMicros));
    }

    @Override
    public Clock sleep(long untilMillis) {
        return change(any -> any.sleep(untilMillis));
    }

    @Override
    public Clock startTurn() {
        return change(Clock::startTurn);
    }

    @Override
    public Clock assume(Bound bound) {
        return change(any -> any.assume(bound));
    }

    @Override
    public Clock withinLag(Moment later, Moment earlier) {
        return change(any -> any.withinLag(later, earlier));
    }

    @Override
    public Clock withinLatency(Moment later, Moment earlier) {
        return change(any -> any.withinLatency(later, earlier));
    }

    @Override
    public Clock after(ConcreteClock past) {
        return change(any -> any.after(past));
    }

    @Override
    public Clock keeping(Readings live) {
        return change(any -> any.keeping(live));
    }

    @Override
    public void describe(Readings live, LongConsumer sink) {
        clock.describe(live, sink);
    }
}
