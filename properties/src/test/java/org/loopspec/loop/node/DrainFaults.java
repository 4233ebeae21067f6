package org.loopspec.loop.node;

import static org.loopspec.loop.node.BrokenNode.node;
import static org.loopspec.properties.faults.Fault.after;
import static org.loopspec.properties.faults.Fault.before;
import static org.loopspec.properties.faults.Fault.instead;
import static org.loopspec.properties.faults.Fault.onlyIf;
import static org.loopspec.properties.programs.Construct.ENDLESS_PROMISES;
import static org.loopspec.properties.programs.Construct.ENDLESS_TICKS;
import static org.loopspec.properties.programs.Construct.IMMEDIATE;
import static org.loopspec.properties.programs.Families.QUIZZES;

import java.util.List;
import java.util.Set;
import org.loopspec.loop.Rule;
import org.loopspec.properties.faults.Fault;
import org.loopspec.properties.programs.Families;
import org.loopspec.properties.programs.Programs;
import org.loopspec.properties.runs.Model;

/** Broken rules for calling Node's callbacks, and for the drain between them. */
public final class DrainFaults {
    /** The rules for ticks serve the microtask queue, and those for microtasks the ticks. */
    public static final Model SWAPPED_QUEUES = node(rules -> {
        Rule<NodeDraft> tick = rules.named("tick");
        Rule<NodeDraft> microtask = rules.named("microtask");
        return rules.changing(
                        rules.named("tick"),
                        rule -> rule.when(microtask.guard()).doing(microtask.effect()))
                .changing(
                        rules.named("microtask"),
                        rule -> rule.when(tick.guard()).doing(tick.effect()))
                .changing(rules.named("ticks-again"), rule -> rule.when(microtask.guard()));
    });

    private static final Model TICKS_PREEMPT = node(rules -> rules.changing(
            rules.named("run"),
            run -> run.doing(s -> (s.stack.size() == 1 && s.ticks.nonEmpty() ? rules.named("tick") : run)
                    .effect()
                    .accept(s))));

    public static final List<Fault> FAULTS = List.of(
            Fault.of("run-to-completion", "a tick interrupts the callback on the stack", TICKS_PREEMPT, QUIZZES),
            Fault.of("empty-stack", "a tick is called on top of another callback", TICKS_PREEMPT, QUIZZES),
            Fault.of(
                    "none-runs-twice",
                    "each tick is run as a microtask too",
                    node(after("tick", s -> s.microtasks = s.microtasks.enqueue(s.stack.head()))),
                    QUIZZES),
            Fault.of(
                    "none-is-lost",
                    "calling a tick clears the queue",
                    node(after("tick", s -> s.ticks = s.ticks.take(0))),
                    QUIZZES),
            Fault.of(
                    "microtasks-keep-order",
                    "the microtask queue is a stack",
                    node(before("microtask", s -> s.microtasks = s.microtasks.reverse())),
                    QUIZZES),
            Fault.of(
                    "checkpoint-empties-the-queue",
                    "a new tick cuts into the checkpoint",
                    node(onlyIf("microtask", s -> s.ticks.isEmpty())),
                    QUIZZES),
            Fault.of(
                    "drain-before-next-macrotask",
                    "nothing drains within a batch, as in Node 10",
                    Fault.node(24, NodeLoop.with(Set.of(Variation.NO_DRAIN_WITHIN_A_BATCH))),
                    QUIZZES),
            Fault.of(
                    "drain-between-phases",
                    "nothing drains after the main script",
                    node(instead("script-end", s -> s.go())),
                    QUIZZES),
            Fault.of("tick-before-promise", "the tick and microtask queues are swapped", SWAPPED_QUEUES, QUIZZES),
            Fault.of(
                    "module-promise-before-tick",
                    "a module is called like a script",
                    node(rules -> rules.changing(
                            rules.named("module-entry"),
                            rule -> rule.doing(rules.named("script-entry").effect()))),
                    QUIZZES.withModules()),
            Fault.of(
                    "ticks-keep-order",
                    "the tick queue is a stack",
                    node(before("tick", s -> s.ticks = s.ticks.reverse())),
                    QUIZZES),
            Fault.of(
                    "nested-ticks-go-first",
                    "a checkpoint follows each tick",
                    node(after("tick", s -> s.go(Point.MICROTASKS))),
                    QUIZZES),
            Fault.of(
                    "rejections-wait-for-the-drain",
                    "rejections are reported before microtasks",
                    node(instead(
                            "ticks-done",
                            s -> s.go(s.rejections.unhandled().isEmpty() ? Point.MICROTASKS : Point.HANDLED_LATE))),
                    Families.ERRORS),
            Fault.of(
                    "only-microtasks-follow-exit",
                    "a last check phase follows `exit`",
                    node(after("exit", s -> s.go(Point.CHECK_PHASE))),
                    Families.EXITS),
            Fault.of(
                    "ticks-starve-the-loop",
                    "a drain runs one tick only",
                    node(after("tick", s -> s.go())),
                    Programs.of(IMMEDIATE, ENDLESS_TICKS)),
            Fault.of(
                    "microtasks-starve-the-loop",
                    "a drain runs one microtask only",
                    node(after("microtask", s -> s.go())),
                    Programs.of(IMMEDIATE, ENDLESS_PROMISES)));

    private DrainFaults() {}
}
