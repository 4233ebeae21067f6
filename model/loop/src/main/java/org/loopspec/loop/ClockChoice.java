package org.loopspec.loop;

import io.vavr.collection.List;
import org.loopspec.loop.time.Bound;

/**
 * A comparison of times that a symbolic clock leaves open. A concrete clock never leaves one.
 *
 * @param options those of the question's answers that the clock still allows
 */
public record ClockChoice(Question question, List<Answer> options) implements Choice {
    public static final String KIND = "clock";

    /**
     * One answer to a question.
     *
     * @param number as the question counts its answers
     * @param bounds what the clock learns from it
     */
    public record Answer(int number, List<Bound> bounds) {}

    /** What is asked of the clock. Unless a question says otherwise, its answers are no (0) and yes (1). */
    public sealed interface Question {}

    /** Has its time come? */
    public record IsDue(Awaited what) implements Question {}

    /** Is it due after the horizon, and so never? */
    public record IsBeyondHorizon(Awaited what) implements Question {}

    /** Which of these is the first to be due by now? Answer 0 is that none is due, and they count from 1. */
    public record WhichIsDue(List<Awaited> contenders) implements Question {}

    /** Which of these will be due first? They count from 0. */
    public record WhichIsFirst(List<Awaited> contenders) implements Question {}

    /** Does the loop have to sleep before this is ready? */
    public record MustWait(Awaited what) implements Question {}

    /** Does a user who interrupts the page act later than now? */
    public record UserActsLater() implements Question {}

    /** Of two moments that a busy-wait waits for, does the new one come first? */
    public record EndsFirst() implements Question {}

    /** Does the second of two waits end no sooner than the first? */
    public record EndsLast() implements Question {}

    /** Is the difference that the program takes of two readings less than so many milliseconds? */
    public record IsWithin(long millis, Place place) implements Question {}

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public int size() {
        return options.size();
    }

    /** What must hold of the clock for an option to be the right one. */
    public List<Bound> needs(int option) {
        return options.get(option).bounds();
    }
}
