package org.loopspec.loop;

import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;

/** Something that happened in a step. Traces, laws, tables and pictures are all made of these. */
public sealed interface Event {
    /** The first event of what a rule does. The choices that decided which rule fires come before it. */
    record Fired(Rule<?> rule) implements Event {}

    record Chose(Choice choice, int option) implements Event {}

    record Queued(Lane lane, Callback callback) implements Event {}

    /** Follows {@link Queued} when a timer is set, refreshed or repeated. */
    record TimerSet(Callback callback, long delay, boolean repeats, Moment due) implements Event {}

    record Cancelled(Lane lane, Callback callback) implements Event {}

    /** A callback starts or stops keeping the loop alive. It does keep it alive unless this says otherwise. */
    record Referenced(Callback callback, boolean referenced) implements Event {}

    /** A callback leaves its lane and goes on the stack. */
    record Called(Lane lane, Callback callback) implements Event {}

    /** A callback leaves the stack. */
    record Returned(Callback callback, boolean threw) implements Event {}

    /** A function of the program is entered or resumed. Reported in detailed traces only, like the next two. */
    record FramePushed(String function, Place place) implements Event {}

    record FramePopped() implements Event {}

    record LineReached(Place place) implements Event {}

    /** A function stops at the {@code await} in this column. The ticket tells it from others. In detailed traces only. */
    record Suspended(int ticket, String function, Place place, int column) implements Event {}

    record Resumed(int ticket) implements Event {}

    record Printed(Output output, String text, Place place) implements Event {}

    /** The clock was read. If the loop was asleep or the program busy-waiting before it, the time between is no lag. */
    record ClockRead(Reading reading, Site site, boolean waited) implements Event {}

    /** One of several possible values was picked, so the search does not cover the rest. */
    record Sampled(String what, Place place) implements Event {}

    /** Something else worth showing, such as a paint or the settling of a promise. */
    record Noted(String topic, String text) implements Event {}

    record Ended(Ending ending) implements Event {}

    /** The two streams that a program prints to. */
    enum Output {
        STDOUT,
        STDERR
    }
}
