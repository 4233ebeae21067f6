package org.loopspec.properties.myths;

import static org.loopspec.Host.NODE10;
import static org.loopspec.Host.NODE24;
import static org.loopspec.properties.myths.Myth.claim;
import static org.loopspec.properties.programs.Construct.ADOPTION;
import static org.loopspec.properties.programs.Construct.AWAIT;
import static org.loopspec.properties.programs.Construct.HANDLE;
import static org.loopspec.properties.programs.Construct.IMMEDIATE;
import static org.loopspec.properties.programs.Construct.ON_UNCAUGHT;
import static org.loopspec.properties.programs.Construct.PROMISE;
import static org.loopspec.properties.programs.Construct.REJECT;
import static org.loopspec.properties.programs.Construct.THROW;
import static org.loopspec.properties.programs.Construct.TICK;
import static org.loopspec.properties.programs.Construct.TIMEOUT;

import java.util.List;
import org.loopspec.properties.programs.Families;
import org.loopspec.properties.programs.Programs;
import org.loopspec.properties.programs.Statement;
import org.loopspec.properties.runs.Job;
import org.loopspec.properties.runs.Race;

/** Folklore about ticks, promises and the end of a process. */
final class QueueMyths {
    private static final String BOTH = "both wait together";

    static final List<Myth> MYTHS = List.of(
            Myth.of(
                    claim("tick-always-first", "`process.nextTick` always runs before promises.")
                            .firstWins(
                                    BOTH,
                                    run -> run.races(Job::isTick, Job::isMicrotask)
                                            .filter(Race::sharesOrigin)),
                    NODE24,
                    Families.QUIZZES,
                    "tick-before-promise",
                    "Node goes back to the ticks only when the microtask queue is empty. A promise handler that queues"
                            + " both therefore sees its promise run first."),
            Myth.of(
                    claim("modules-run-like-scripts", "At the top of a file, ticks run before promises.")
                            .firstWins(
                                    BOTH,
                                    run -> run.races(Job::isTick, Job::isMicrotask)
                                            .filter(race -> race.sharesOrigin()
                                                    && race.first()
                                                            .origin()
                                                            .flatMap(Job::origin)
                                                            .isEmpty())),
                    NODE24,
                    Programs.of(TICK, PROMISE).withModules(),
                    "module-promise-before-tick",
                    "An ES module is evaluated inside a microtask, so its promises join a checkpoint that is already"
                            + " under way. The same text in a CommonJS file prints the other order."),
            Myth.of(
                    claim("microtasks-between-timers", "Promises always run between one timer and the next.")
                            .firstWins(BOTH, run -> run.races(Job::isMicrotask, Job::isTimer)),
                    NODE10,
                    Families.QUIZZES,
                    "drain-between-phases",
                    "Node 10 runs all the due timers of one delay before it drains anything. Later versions drain after"
                            + " each, as browsers do."),
            Myth.of(
                    claim("ticks-between-callbacks", "Ticks always run before the next timer or immediate.")
                            .firstWins(
                                    BOTH,
                                    run -> run.races(Job::isTick, job -> job.isMacrotask() && job.isTheProgramsOwn())),
                    NODE24,
                    Programs.of(TICK, IMMEDIATE, THROW, ON_UNCAUGHT).ofSize(6),
                    "drain-before-next-macrotask",
                    "A throw skips the drain that would have followed the callback. If an `uncaughtException` listener"
                            + " keeps the process alive, the next callback runs with the ticks still waiting."),
            Myth.of(
                    claim("await-was-always-then", "`await p` takes as long as `p.then(...)`, in every version.")
                            .sameBehaviour("it awaits", listing -> true, Statement.replacing(AWAIT, PROMISE)),
                    NODE10,
                    Programs.of(PROMISE, AWAIT),
                    "await-is-then",
                    "The engine of Node 10 wraps the awaited promise in a new one, which takes three microtasks where"
                            + " later engines take one."),
            Myth.of(
                    claim(
                                    "adopting-is-free",
                                    "Resolving with a resolved promise is the same as resolving with a value.")
                            .sameBehaviour("it adopts", listing -> true, Statement.replacing(ADOPTION, PROMISE)),
                    NODE24,
                    Programs.of(PROMISE, ADOPTION),
                    "thenable-costs-one-job",
                    "One microtask calls the inner promise's `then`, and another passes its value on. Only a third runs"
                            + " the handler."),
            Myth.of(
                    claim("a-catch-is-never-late", "A rejection is reported only if the program never catches it.")
                            .whenever(
                                    "it is reported",
                                    run -> run.calls(job -> job.kind().equals("unhandled rejection")))
                            .require(
                                    (run, report) -> run.listing().all(REJECT).size() > 1
                                            || !run.listing().has(HANDLE),
                                    "%s is reported before the program gets to its `catch`"),
                    NODE24,
                    Programs.of(TIMEOUT, REJECT, HANDLE),
                    "rejections-wait-for-the-drain",
                    "Node looks for unhandled rejections as soon as ticks and microtasks have drained. A handler that a"
                            + " timer would add comes too late, and the process has crashed by then."),
            Myth.of(
                    claim("nothing-runs-after-exit", "Nothing asynchronous runs after the `exit` event.")
                            .whenever("a callback is called", run -> run.calls(Job::wasQueued))
                            .require(
                                    (run, job) -> run.callBefore(job.time(), call -> call.emits("exit"))
                                            .isEmpty(),
                                    "%s is called after `exit`"),
                    NODE24,
                    Families.EXITS,
                    "only-microtasks-follow-exit",
                    "When a process ends by itself, the microtasks that its `exit` listeners queue still run. Ticks,"
                            + " timers and immediates do not."));

    private QueueMyths() {}
}
