package org.loopspec.properties.laws;

import static org.loopspec.loop.browser.TaskSource.PORT;
import static org.loopspec.properties.laws.Hosts.BROWSERS;
import static org.loopspec.properties.programs.Construct.CLICK;
import static org.loopspec.properties.programs.Construct.MUTATION;
import static org.loopspec.properties.programs.Construct.ON_CLICK;

import java.util.List;
import java.util.Optional;
import org.loopspec.properties.monitors.Invariant;
import org.loopspec.properties.monitors.Waitlist;
import org.loopspec.properties.runs.History;
import org.loopspec.properties.runs.Line;

/** The task sources of a browser. It may pick among them freely, so little holds from one source to another. */
final class TaskLaws {
    static final Law CHECKPOINT_AFTER_EVERY_CALLBACK = Law.named(
                    "checkpoint-after-every-callback",
                    BROWSERS,
                    "All microtasks run before the next callback that the browser calls, be it a task, a frame callback"
                            + " or the next listener of a user's event. Only the report of a throw may come first.")
            .always(
                    "a microtask and another callback wait together",
                    Invariant.before(
                            Waitlist.MICROTASK::equals,
                            list -> list != Waitlist.MICROTASK,
                            "a callback is called while a microtask still waits"));

    static final Law MESSAGES_KEEP_ORDER = Law.named(
                    "messages-keep-order", BROWSERS, "Messages to a window arrive in the order of posting.")
            .always(
                    "two messages wait together",
                    Invariant.firstInFirstOut(Waitlist.WINDOW_MESSAGE, "a message passes an older one"));

    static final Law PORTS_KEEP_ORDER = Law.named(
                    "ports-keep-order",
                    BROWSERS,
                    "The first messages of channels that were never transferred arrive in the order of posting.")
            .firstWins("two channels have a message", run -> run.racesAmong(job -> job.isIn(PORT)));

    static final Law PRIORITY_BEATS_AGE = Law.named(
                    "priority-beats-age",
                    BROWSERS,
                    "No background task of `scheduler.postTask` runs while a user-blocking one waits.")
            .always(
                    "tasks of both priorities wait together",
                    Invariant.before(
                            Waitlist.URGENT_TASK::equals,
                            Waitlist.BACKGROUND_TASK::equals,
                            "a background task runs while a user-blocking one waits"));

    static final Law IDLE_CALLBACKS_KEEP_ORDER = Law.named(
                    "idle-callbacks-keep-order",
                    BROWSERS,
                    "Idle callbacks without a timeout run in the order of request.")
            .always(
                    "two idle callbacks wait together",
                    Invariant.firstInFirstOut(Waitlist.IDLE, "an idle callback passes an older one"));

    static final Law IDLE_WAITS_FOR_MESSAGES = Law.named(
                    "idle-waits-for-messages",
                    BROWSERS,
                    "An idle callback runs after the messages that were posted beside its request.")
            .always(
                    "one task posts a message and requests an idle callback",
                    Invariant.companionsInOrder(
                            task -> true,
                            list -> list == Waitlist.WINDOW_MESSAGE || list == Waitlist.PORT_MESSAGE,
                            Waitlist.IDLE,
                            "an idle callback passes a message that was posted beside it"));

    static final Law OBSERVERS_ARE_MICROTASKS = Law.named(
                    "observers-are-microtasks", BROWSERS, "A `MutationObserver` is called from a microtask.")
            .whenever("an observed node changes", run -> run.linesFrom(MUTATION))
            .require((run, line) -> line.call().isMicrotask(), "%s is not printed by a microtask");

    static final Law SCRIPTED_CLICK_IS_SYNCHRONOUS = Law.named(
                    "scripted-click-is-synchronous",
                    BROWSERS,
                    "`element.click()` calls the listeners before it returns. It queues no task.")
            .whenever(
                    "a script adds a listener and then clicks",
                    run -> run.linesFrom(ON_CLICK).filter(line -> isClickedBeside(run, line)))
            .require(
                    (run, line) -> run.runsCodeOf(line.call(), line.statement().orElseThrow()),
                    "%s is printed after `click()` has returned");

    static final List<Law> ALL_LAWS = List.of(
            CHECKPOINT_AFTER_EVERY_CALLBACK,
            MESSAGES_KEEP_ORDER,
            PORTS_KEEP_ORDER,
            PRIORITY_BEATS_AGE,
            IDLE_CALLBACKS_KEEP_ORDER,
            IDLE_WAITS_FOR_MESSAGES,
            OBSERVERS_ARE_MICROTASKS,
            SCRIPTED_CLICK_IS_SYNCHRONOUS);

    private TaskLaws() {}

    private static boolean isClickedBeside(History run, Line listener) {
        int added = listener.statement().orElseThrow().index();
        return listener.parent().isEmpty()
                && run.listing().reached(Optional.empty(), CLICK).anyMatch(click -> click.index() > added);
    }
}
