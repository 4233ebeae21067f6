package org.loopspec.loop.browser;

import static org.loopspec.loop.browser.Point.CALLBACK;
import static org.loopspec.loop.browser.Point.CHECKPOINT;
import static org.loopspec.loop.browser.Point.MICROTASKS;
import static org.loopspec.loop.browser.Point.REPORTED;
import static org.loopspec.loop.browser.Point.RESUME;

import io.vavr.collection.List;
import org.loopspec.loop.Callback;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.ChoicePoint;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.Rule;

/** Running a callback, and the microtask checkpoint that follows whenever the stack empties. */
final class CallbackRules {
    /** Holds an agent back until the shared clock has caught up with its busy-wait. */
    static final Callback BUSY_WAIT_ENDS = () -> new Label("the end of a busy-wait", "", Place.HOST);

    private static final String CLEAN_UP = "HTML, clean up after running script";
    private static final String PERFORM = "HTML, perform a microtask checkpoint";

    private CallbackRules() {}

    /** The host's APIs may make choices while a callback runs. */
    static List<ChoicePoint<BrowserDraft>> choicePoints() {
        return List.of(ChoicePoint.at(CALLBACK));
    }

    static List<Rule<BrowserDraft>> rules() {
        return List.of(
                Rule.of("run-callback", CALLBACK, CallbackRules::run, "Web IDL, invoke a callback function"),
                Rule.<BrowserDraft>of("error-reported", REPORTED, s -> s.agent.goOn(), "HTML, report an exception"),
                Rule.<BrowserDraft>of("checkpoint", CHECKPOINT, s -> s.agent.go(MICROTASKS), CLEAN_UP)
                        .when(s -> s.agent.microtasks.nonEmpty() || !s.agent.rejections.isEmpty()),
                Rule.<BrowserDraft>of("checkpoint-empty", CHECKPOINT, s -> s.agent.goOn(), CLEAN_UP),
                Rule.of("run-microtask", MICROTASKS, CallbackRules::microtask, PERFORM)
                        .when(s -> s.agent.microtasks.nonEmpty()),
                Rule.of(
                                "notify-rejections",
                                MICROTASKS,
                                CallbackRules::notifyRejections,
                                "HTML, notify about rejected promises")
                        .when(s -> !s.agent.rejections.isEmpty()),
                Rule.<BrowserDraft>of("checkpoint-done", MICROTASKS, s -> s.agent.goOn(), PERFORM),
                Rule.of("task-resumes", RESUME, CallbackRules::resume, "DOM, inner invoke"));
    }

    private static void run(BrowserDraft s) {
        AgentDraft agent = s.agent;
        Callback callback = agent.stack.head();
        boolean cleansUpFirst = s.operations.mayPause() && !s.has(Deviation.ERROR_BEFORE_MICROTASKS);
        BrowserProgram.Completion completion = s.program.run(callback, s.operations);
        agent.stack = agent.stack.tail();
        s.environment.emit(new Event.Returned(callback, completion.report().isDefined()));
        if (s.time.ahead() > 0) {
            s.operations.send(BUSY_WAIT_ENDS);
        }
        completion.rest().forEach(rest -> putOff(s, rest));
        for (Callback report : completion.report()) {
            if (cleansUpFirst) {
                putOff(s, report);
            } else {
                agent.visit(REPORTED);
                s.push(TaskSource.RUNNING_TASK, report);
            }
        }
    }

    /** Has a callback follow the coming checkpoint, ahead of those that were put off before it. */
    private static void putOff(BrowserDraft s, Callback callback) {
        s.agent.later = s.agent.later.prepend(s.queued(s.agent, TaskSource.RUNNING_TASK, callback));
        s.agent.go(CHECKPOINT, RESUME);
    }

    private static void resume(BrowserDraft s) {
        s.agent.goOn();
        s.call(TaskSource.RUNNING_TASK, s.agent.later.head());
        s.agent.later = s.agent.later.tail();
    }

    private static void microtask(BrowserDraft s) {
        s.push(TaskSource.MICROTASKS, s.agent.microtasks.head());
        s.agent.microtasks = s.agent.microtasks.tail();
    }

    private static void notifyRejections(BrowserDraft s) {
        List<Callback> rejections = s.agent.rejections.callbacks();
        rejections.forEach(rejection -> s.cancelled(s.agent, TaskSource.REJECTION, rejection));
        s.agent.rejections = CallbackQueue.empty();
        s.operations.queueTask(TaskSource.REJECTION, s.program.notifyAbout(rejections, s.operations));
    }
}
