package org.loopspec.properties.laws;

import static org.loopspec.properties.laws.Hosts.ALL;
import static org.loopspec.properties.laws.Hosts.NODE;
import static org.loopspec.properties.programs.Construct.ENDLESS_PROMISES;
import static org.loopspec.properties.programs.Construct.ENDLESS_TICKS;
import static org.loopspec.properties.programs.Construct.EXIT;
import static org.loopspec.properties.programs.Construct.ON_UNCAUGHT;
import static org.loopspec.properties.programs.Construct.UNREF;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.loopspec.loop.Ending;
import org.loopspec.properties.monitors.Invariant;
import org.loopspec.properties.monitors.Waitlist;
import org.loopspec.properties.runs.History;
import org.loopspec.properties.runs.Job;
import org.loopspec.properties.runs.Occasion;

/** When a program ends, and when it cannot. */
final class LifeLaws {
    static final Law LOOP_LASTS_WHILE_REFERENCED = Law.named(
                    "loop-lasts-while-referenced",
                    NODE,
                    "The loop does not stop, and `beforeExit` is not emitted, while a referenced macrotask waits.")
            .always(
                    "the loop stops after having had work",
                    Invariant.atCall((memory, call) -> call.list() == Waitlist.BEFORE_EXIT
                                    && memory.phase().isMacrotask())
                            .require(
                                    (memory, call) -> call.referenced().stream().noneMatch(Waitlist::isMacrotask),
                                    "`beforeExit` comes while a referenced callback waits"));

    static final Law LOOP_ENDS_WHEN_UNREFERENCED = Law.named(
                    "loop-ends-when-unreferenced",
                    NODE,
                    "The loop never waits for unreferenced work alone: with nothing referenced left, it ends.")
            .whenever(
                    "the loop sleeps in a program that calls `unref`",
                    run -> run.sleeps().filter(sleep -> run.listing().has(UNREF)))
            .require(LifeLaws::isAlive, "%s waits for nothing that is referenced");

    static final Law FINITE_PROGRAMS_END = Law.named(
                    "finite-programs-end",
                    ALL,
                    "A program that schedules only so many callbacks ends, on every schedule.")
            .whenever(
                    "a finite program has a macrotask",
                    run -> Stream.of(run.end())
                            .filter(end -> run.listing().ends()
                                    && run.jobs(job -> job.isMacrotask()
                                                    && job.origin().isPresent())
                                            .findAny()
                                            .isPresent()))
            .require((run, end) -> run.output().ending().hasStatus(), "%s never ends");

    static final Law UNCAUGHT_ERROR_IS_FATAL = Law.named(
                    "uncaught-error-is-fatal",
                    NODE,
                    "With no `uncaughtException` listener, a throw ends the process, and nothing that was queued runs.")
            .whenever(
                    "a callback throws while another waits",
                    run -> run.calls(job -> job.threw()
                            && !run.listing().has(ON_UNCAUGHT)
                            && run.isWaiting(job.returnedAt(), other -> true)))
            .require(
                    (run, job) -> run.callAfter(job.time(), Job::wasQueued).isEmpty()
                            && (run.output().ending().status() != 0
                                    || run.listing().has(EXIT)),
                    "the process outlives the throw in %s");

    static final Law ONLY_MICROTASKS_FOLLOW_EXIT = Law.named(
                    "only-microtasks-follow-exit",
                    NODE,
                    "Once `exit` has been emitted, no tick, timer, immediate or I/O callback runs. Microtasks still do.")
            .always(
                    "something waits once `exit` is emitted",
                    Invariant.atCall((memory, call) -> memory.facts().isExiting()
                                    || (call.list() == Waitlist.EXIT
                                            && !call.waiting().isEmpty()))
                            .require(
                                    (memory, call) -> call.list() != Waitlist.TICK
                                            && !call.list().isMacrotask(),
                                    "more than microtasks follow `exit`"));

    static final Law TICKS_STARVE_THE_LOOP = Law.named(
                    "ticks-starve-the-loop",
                    NODE,
                    "A tick that keeps queueing itself shuts out every macrotask for ever, unless a throw or an exit"
                            + " breaks the drain.")
            .whenever("it starts while a macrotask waits", run -> endlessStart(run, Job::isTick))
            .require(LifeLaws::starves, "the loop goes on after %s");

    static final Law MICROTASKS_STARVE_THE_LOOP = Law.named(
                    "microtasks-starve-the-loop",
                    ALL,
                    "A microtask that keeps queueing itself shuts out every macrotask for ever, unless the process ends.")
            .whenever("it starts while a macrotask waits", run -> endlessStart(run, Job::isMicrotask))
            .require(LifeLaws::starves, "the loop goes on after %s");

    static final Law IMMEDIATES_CANNOT_STARVE = Law.named(
                    "immediates-cannot-starve",
                    NODE,
                    "An immediate that keeps queueing itself lets every timer, I/O and close callback run.")
            .whenever(
                    "it runs for ever, and other macrotasks are queued",
                    run -> run.jobs(job -> job.isMacrotask()
                            && !job.isImmediate()
                            && !run.listing().has(ENDLESS_TICKS, ENDLESS_PROMISES)
                            && !run.output().ending().hasStatus()))
            .require((run, job) -> job.leftQueueAt() != Occasion.NEVER, "%s is never called");

    static final List<Law> ALL_LAWS = List.of(
            LOOP_LASTS_WHILE_REFERENCED,
            LOOP_ENDS_WHEN_UNREFERENCED,
            FINITE_PROGRAMS_END,
            UNCAUGHT_ERROR_IS_FATAL,
            ONLY_MICROTASKS_FOLLOW_EXIT,
            TICKS_STARVE_THE_LOOP,
            MICROTASKS_STARVE_THE_LOOP,
            IMMEDIATES_CANNOT_STARVE);

    private LifeLaws() {}

    private static boolean isAlive(History run, Occasion now) {
        return run.isWaiting(now.time(), job -> job.isMacrotask() && run.isReferenced(job, now.time()));
    }

    /** The first call of a callback that queues itself again, in a run that nothing cuts short. */
    private static Stream<Job> endlessStart(History run, Predicate<Job> queue) {
        boolean isCutShort = !run.isCalmUntil(Occasion.NEVER) || run.listing().has(EXIT);
        return run.calls(job -> queue.test(job) && job.callback().label().name().equals("again"))
                .limit(isCutShort ? 0 : 1)
                .filter(job -> run.isWaiting(job.time(), Job::isMacrotask));
    }

    private static boolean starves(History run, Job start) {
        return run.callAfter(start.time(), Job::isMacrotask).isEmpty()
                && run.output().ending().equals(Ending.STARVED);
    }
}
