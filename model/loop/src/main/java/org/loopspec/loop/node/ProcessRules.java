package org.loopspec.loop.node;

import static org.loopspec.loop.node.Point.BEFORE_EXIT;
import static org.loopspec.loop.node.Point.CALLBACK;
import static org.loopspec.loop.node.Point.END;
import static org.loopspec.loop.node.Point.MICROTASKS;
import static org.loopspec.loop.node.Point.MODULE_ENTRY;
import static org.loopspec.loop.node.Point.REVIVAL;
import static org.loopspec.loop.node.Point.SCRIPT_END;
import static org.loopspec.loop.node.Point.SCRIPT_ENTRY;
import static org.loopspec.loop.node.Point.TICKS;

import io.vavr.collection.List;
import org.loopspec.loop.Callback;
import org.loopspec.loop.ChoicePoint;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.loop.Rule;
import org.loopspec.loop.node.NodeProgram.Completion;

/** The life of the process: its entry, the running of callbacks, uncaught errors, and its exit. */
final class ProcessRules {
    private static final String SPIN = "Node src/api/embed_helpers.cc SpinEventLoopInternal";
    private static final String RUN_MAIN = "Node lib/internal/modules/run_main.js executeUserEntryPoint";

    private ProcessRules() {}

    /** The host's APIs may make choices while a callback runs. */
    static List<ChoicePoint<NodeDraft>> choicePoints() {
        return List.of(ChoicePoint.at(CALLBACK));
    }

    static List<Rule<NodeDraft>> rules() {
        return List.of(
                Rule.of("run", CALLBACK, ProcessRules::run, "ECMA-262 9.5 Jobs; Node src/api/callback.cc"),
                Rule.of("script-entry", SCRIPT_ENTRY, ProcessRules::enterScript, RUN_MAIN),
                Rule.of("script-end", SCRIPT_END, s -> s.go(TICKS), "Node src/node.cc StartExecution"),
                Rule.of(
                                "module-entry-in-poll",
                                MODULE_ENTRY,
                                ProcessRules::enterModuleInPoll,
                                "Node 20 lib/internal/modules/esm/load.js getSource")
                        .when(s -> s.has(Variation.MODULE_ENTRY_IN_POLL)),
                Rule.of("module-entry", MODULE_ENTRY, ProcessRules::enterModule, RUN_MAIN),
                Rule.of("before-exit", BEFORE_EXIT, ProcessRules::beforeExit, SPIN),
                Rule.<NodeDraft>of("loop-revived", REVIVAL, s -> s.go(Point.LOOP_START), SPIN)
                        .when(NodeDraft::isAlive),
                Rule.of("exit", REVIVAL, ProcessRules::exit, SPIN),
                Rule.of("process-ends", END, s -> s.end(Ending.exited(s.program.exitStatus(s.operations))), SPIN));
    }

    private static void run(NodeDraft s) {
        Callback callback = s.stack.head();
        Completion completion =
                callback == TimerOperations.HANDLE_CLOSED ? Completion.RETURNED : s.program.run(callback, s.operations);
        s.stack = s.stack.tail();
        s.environment.emit(new Event.Returned(callback, completion instanceof Completion.Threw));
        if (completion instanceof Completion.Threw threw) {
            unwind(s);
            s.call(NodeLane.PROCESS, threw.report());
        } else if (completion instanceof Completion.Ended ended) {
            s.end(ended.ending());
        }
        if (!s.isAlone()) {
            ThreadRules.afterCallback(s);
        }
    }

    /** A throw leaves Node's own JavaScript too, up to the native code that called it, which may call it again. */
    private static void unwind(NodeDraft s) {
        switch (s.control.head()) {
            case TIMER_RETURNED -> TimerRules.afterThrow(s);
            case IMMEDIATE_RETURNED -> CheckRules.afterThrow(s);
            case REJECTIONS -> DrainRules.dropBatch(s);
            default -> {}
        }
        if (s.control.head().unwinds()) {
            s.control = s.control.dropWhile(Point::unwinds);
            if (s.control.head() == Point.POLL_PORTS) {
                s.ports = s.ports.leavingCurrent();
            }
            boolean restarts = s.control.head() == Point.TIMER_PASS;
            s.timers =
                    s.timers.withPass(s.timers.pass().filter(pass -> restarts).map(pass -> TimerPass.at(pass.now())));
        }
    }

    private static void enterScript(NodeDraft s) {
        s.go(s.has(Variation.THROW_ENDS_THE_CALLBACK) ? TICKS : SCRIPT_END);
        s.call(NodeLane.PROCESS, s.program.entry());
    }

    private static void enterModule(NodeDraft s) {
        s.operations.queueMicrotask(s.program.entry());
        s.go(MICROTASKS);
    }

    private static void enterModuleInPoll(NodeDraft s) {
        s.operations.queueMicrotask(s.program.entry());
        s.control = TurnRules.afterPoll(s);
        s.visit(MICROTASKS, Point.POLL_END);
    }

    private static void beforeExit(NodeDraft s) {
        s.go(REVIVAL);
        s.callAndDrain(NodeLane.PROCESS, s.program.beforeExit());
    }

    private static void exit(NodeDraft s) {
        s.go(END);
        s.callAndDrain(NodeLane.PROCESS, s.program.exit());
    }
}
