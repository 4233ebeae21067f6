package org.loopspec.properties.laws;

import static org.loopspec.properties.laws.Hosts.ALL;

import java.util.List;
import org.loopspec.properties.monitors.Invariant;
import org.loopspec.properties.monitors.Waitlist;
import org.loopspec.properties.runs.History;
import org.loopspec.properties.runs.Job;
import org.loopspec.properties.runs.Occasion;

/** What every callback can count on, whatever its queue and whatever the host. */
final class CallbackLaws {
    static final Law RUN_TO_COMPLETION = Law.named(
                    "run-to-completion", ALL, "Once a callback has been called, no other is called until it returns.")
            .always(
                    "a callback runs while another waits",
                    Invariant.atCall((memory, call) ->
                                    call.isNested() || !call.waiting().isEmpty())
                            .require((memory, call) -> !call.isNested(), "a callback is interrupted"));

    static final Law EMPTY_STACK = Law.named(
                    "empty-stack", ALL, "Each callback starts on an empty stack, so it never has a caller to throw to.")
            .always(
                    "a queued callback is called",
                    Invariant.atCall((memory, call) -> call.wasQueued())
                            .require((memory, call) -> !call.isNested(), "a callback starts on top of another"));

    static final Law NONE_RUNS_TWICE = Law.named(
                    "none-runs-twice", ALL, "A callback is called at most once for each time that it is queued.")
            .always(
                    "the program's callback is called from a queue",
                    Invariant.atCall((memory, call) -> call.list().isDrained()
                                    || (call.list().isMacrotask() && call.list() != Waitlist.TASK))
                            .require((memory, call) -> call.wasQueued(), "a callback is called again"));

    static final Law NONE_IS_LOST = Law.named(
                    "none-is-lost",
                    ALL,
                    "When a program runs out of work, every callback has been called or cleared, except unreferenced"
                            + " ones and those queued while the process exits.")
            .whenever("a callback is queued and the program ends by itself", run -> {
                int end = naturalEnd(run);
                return run.jobs(job -> job.wasQueued() && job.queuedAt() < end && run.isReferenced(job, end));
            })
            .require((run, job) -> job.leftQueueAt() != Occasion.NEVER, "%s is never called");

    static final Law CLEARED_NEVER_RUNS = Law.named(
                    "cleared-never-runs",
                    ALL,
                    "A timer, immediate or frame callback that has been cleared is not called, even if it was due.")
            .always(
                    "one is cleared, and another is called",
                    Invariant.atCall((memory, call) -> memory.facts().hasCleared()
                                    && List.of(Waitlist.TIMER, Waitlist.IMMEDIATE, Waitlist.FRAME)
                                            .contains(call.list()))
                            .require(
                                    (memory, call) -> call.wasQueued(),
                                    "a callback that was cleared is called all the same"));

    static final List<Law> ALL_LAWS =
            List.of(RUN_TO_COMPLETION, EMPTY_STACK, NONE_RUNS_TWICE, NONE_IS_LOST, CLEARED_NEVER_RUNS);

    private CallbackLaws() {}

    /** When the program ran out of work, or 0 if it did not. */
    private static int naturalEnd(History run) {
        if (run.exploration().model().host().isNode()) {
            return run.calls(job -> job.emits("exit")).mapToInt(Job::time).min().orElse(0);
        }
        return run.output().ending().hasStatus() ? Occasion.NEVER : 0;
    }
}
