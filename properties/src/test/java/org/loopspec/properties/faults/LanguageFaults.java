package org.loopspec.properties.faults;

import static org.loopspec.Host.BROWSER;
import static org.loopspec.Host.NODE24;
import static org.loopspec.properties.programs.Construct.AWAIT;
import static org.loopspec.properties.programs.Construct.PROMISE;
import static org.loopspec.properties.programs.Families.EVENTS;
import static org.loopspec.properties.programs.Families.PROMISES;

import java.util.List;
import org.loopspec.Host;
import org.loopspec.browser.BrowserMachine;
import org.loopspec.loop.browser.BrowserLoop;
import org.loopspec.loop.node.NodeLoop;
import org.loopspec.node.NodeMachine;
import org.loopspec.properties.programs.Families;
import org.loopspec.properties.programs.Programs;
import org.loopspec.properties.runs.Model;
import org.loopspec.runtime.engine.Setup;

/** Faults in promises and in the hosts' functions. No rule of the loop holds these, so the machine misreads the source. */
final class LanguageFaults {
    static final List<Fault> FAULTS = List.of(
            Fault.of(
                    "executors-start-at-once",
                    "an executor is a microtask",
                    misreading(NODE24, "new Promise(() =>", "queueMicrotask(() =>"),
                    PROMISES),
            Fault.of(
                    "async-bodies-start-at-once",
                    "calling an async function queues it",
                    misreading(NODE24, "(async ", "queueMicrotask.bind(null, async "),
                    PROMISES),
            Fault.of(
                    "reactions-never-run-at-once",
                    "a settled promise calls its handler at once",
                    misreading(NODE24, "Promise.resolve().then(", "(handler => handler())("),
                    Families.QUIZZES),
            Fault.of(
                    "promises-settle-once",
                    "a promise passes on every settling",
                    misreading(NODE24, "new Promise((yes, no) =>", "(then => ({ then }))((yes, no) =>"),
                    PROMISES),
            Fault.of(
                    "uncaught-error-is-fatal",
                    "uncaught errors are swallowed",
                    misreading(NODE24, "throw ", "process.on('uncaughtException', () => {}); throw "),
                    Families.EXITS),
            Fault.of(
                    "await-is-then",
                    "`await` takes three jobs, as in Node 10",
                    Fault.node(10, NodeLoop.of(24)),
                    Programs.of(PROMISE, AWAIT)),
            Fault.of(
                    "queue-microtask-is-then",
                    "`queueMicrotask` queues a tick",
                    misreading(NODE24, "queueMicrotask(", "process.nextTick("),
                    PROMISES),
            Fault.of(
                    "thenable-costs-one-job",
                    "a thenable is unwrapped at once",
                    misreading(NODE24, "{ then: resolve => resolve() }", ""),
                    PROMISES),
            Fault.of(
                    "zero-delay-is-one",
                    "a zero delay is clamped to 4 ms",
                    misreading(NODE24, ", 0);", ", 4);"),
                    Families.QUIZZES),
            Fault.of(
                    "observers-are-microtasks",
                    "an observer is called from a timer",
                    misreading(BROWSER, "new MutationObserver(", "(f => ({ observe: () => setTimeout(f) }))("),
                    EVENTS),
            Fault.of(
                    "scripted-click-is-synchronous",
                    "`click()` queues a task",
                    misreading(BROWSER, "document.body.click()", "setTimeout(() => document.body.click())"),
                    EVENTS));

    private LanguageFaults() {}

    private static Model misreading(Host host, String written, String read) {
        return Model.of(host, real -> {
            String text = real.text().replace(written, read);
            Setup setup = new Setup(real.file(), text, real.files(), real.circumstances());
            return host.isNode()
                    ? new NodeMachine(setup, host.nodeVersion(), NodeLoop.of(host.nodeVersion()))
                    : new BrowserMachine(setup, BrowserLoop.real());
        });
    }
}
