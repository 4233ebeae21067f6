package org.loopspec.runtime.wording;

import org.loopspec.loop.Rule;
import org.loopspec.loop.node.Point;

/** A sentence for each rule of the semantics, which tells a user what it does. */
public final class RuleWording {
    private RuleWording() {}

    public static String of(Rule<?> rule) {
        return rule.point() instanceof Point ? ofNode(rule.name()) : ofBrowser(rule.name());
    }

    private static String ofNode(String name) {
        return switch (name) {
            case "run" -> "The callback on the stack runs to completion; nothing else runs meanwhile.";
            case "script-entry" -> "A CommonJS entry is called before the loop starts.";
            case "script-end" -> "Ticks and microtasks drain after the main script, even if it threw.";
            case "module-entry-in-poll" ->
                "An ES module entry is read asynchronously, so it runs as a microtask of the poll phase.";
            case "module-entry" -> "An ES module entry runs as a microtask, before the loop starts.";
            case "before-exit" -> "The loop has nothing left to wait for, so beforeExit is emitted.";
            case "loop-revived" -> "A beforeExit listener gave the loop more work, so it starts again.";
            case "exit" -> "exit is emitted. A drain follows, but no tick can be queued any more.";
            case "process-ends" -> "The process ends with its exit code.";
            case "threads-wait-for-ever" ->
                "Each thread is stuck in a callback, or is blocked in poll with nothing to wake it.";
            case "thread-sends" -> "What a thread prints or posts may come at any point of the others' work.";
            case "thread-resumes" -> "One of the threads that can move goes on.";
            case "worker-entry" -> "A worker's script arrives as a message, so it runs in the poll phase.";
            case "main-thread-ends" -> "The process ends with its main thread, and its workers are stopped.";
            case "worker-ends" -> "The worker is gone, and its parent is told.";
            case "loop-start" -> "Something referenced is waiting, so the loop starts, with the timers phase.";
            case "loop-not-needed" -> "Nothing referenced is waiting, so the loop does not start.";
            case "next-turn" -> "Something referenced is still waiting, so the loop turns again.";
            case "loop-stops" -> "Nothing referenced is waiting any more, so the loop stops.";
            case "pending-phase" -> "The pending phase takes the callbacks that libuv put off.";
            case "pending-after-poll" ->
                "Callbacks put off during poll get up to eight more pending phases, before the check phase.";
            case "pending" -> "The oldest pending callback is called.";
            case "pending-done" -> "The pending phase is over.";
            case "prepare-phase" -> "Idle and prepare handles run. They are Node's own, and call no JavaScript.";
            case "close-phase" -> "The close phase takes the handles that have been closed.";
            case "close" -> "The handle that was closed last reports it first.";
            case "close-done" -> "The close phase is over.";
            case "timers-phase" -> "The timers phase begins by reading the clock.";
            case "timer-handle-due" -> "The earliest timer list is due, and runs as a libuv timer of its own.";
            case "timers-due" -> "A timer is due, so a pass starts, with the time frozen at a fresh reading.";
            case "timers-not-due" -> "No timer is due, so the loop moves on.";
            case "timers-done" -> "The timers phase is over.";
            case "timer-list" -> "The list with the earliest expiry is due, and runs before any other list.";
            case "timers-rearm" -> "The pass ends: the next one is at least 1 ms away, and ticks and microtasks drain.";
            case "timer-list-empty" -> "The list has no timer left, and is deleted.";
            case "timer-chosen" -> "The list's first timer is due, and runs once what the last one queued has drained.";
            case "timer-list-waits" ->
                "The list's first timer is not yet due, so the list is queued again at its deadline.";
            case "timer" -> "The timer's callback is called.";
            case "timer-cleared" -> "The chosen timer was cleared during the drain, and is skipped.";
            case "interval-repeats" -> "The interval joins the end of its list, counted from just before its callback.";
            case "timer-done" -> "The timer is over, unless its callback refreshed it.";
            case "poll-waits-for-ever" -> "The loop is alive, but nothing will ever wake it.";
            case "poll-sleeps" -> "With nothing else to wait for, the loop sleeps until the next timer.";
            case "poll-waits" -> "The loop waits until some I/O finishes or the next timer is due.";
            case "poll-phase" -> "Other work is waiting, so the loop only looks for I/O that has already finished.";
            case "pool-reports" ->
                "The next trip that had finished when the pool began to report calls back, if there is one.";
            case "socket-goes-on" -> "One visit to a socket can call back more than once.";
            case "socket-reports" -> "The next socket that was ready when poll began calls back, if there is one.";
            case "port-message" -> "Ports empty their queues one by one, in order of creation.";
            case "ports-done" -> "Every port has had its turn.";
            case "poll-done" -> "The poll phase is over.";
            case "check-drain" -> "Ticks and microtasks that a throw left behind drain before the first immediate.";
            case "check-phase" -> "The check phase takes the immediates queued so far; later ones wait a turn.";
            case "check-batch" -> "After a throw, the check phase takes the immediates queued so far.";
            case "immediate" -> "The oldest immediate is called.";
            case "check-done" -> "The check phase is over.";
            case "immediate-no-drain" -> "The next immediate follows with no drain between.";
            case "immediate-done" -> "Ticks and microtasks drain after the immediate.";
            case "tick" -> "The oldest nextTick callback is called; ticks go before microtasks.";
            case "drain-skipped" -> "There is nothing to drain.";
            case "ticks-done" -> "No tick is left, so a microtask checkpoint begins.";
            case "microtask" -> "The oldest microtask is called; new ticks wait until none is left.";
            case "drain-done" -> "The drain is over.";
            case "ticks-again" -> "Microtasks queued ticks, so the drain starts over.";
            case "microtasks-done" -> "Both queues are empty, so it is time to look at rejected promises.";
            case "rejection-handled" -> "A rejection that was reported has a handler after all.";
            case "rejection-batch" ->
                "The rejections that still have no handler will be reported, whatever happens next.";
            case "unhandled-rejection" -> "The oldest unhandled rejection is reported, with no drain before the next.";
            case "rejections-done" -> "The reports may have queued more work, so the drain starts over.";
            default -> throw new IllegalArgumentException("no sentence for Node's rule " + name);
        };
    }

    private static String ofBrowser(String name) {
        return switch (name) {
            case "user-clicks" -> "All earlier work is done, so the user's next click comes.";
            case "page-waits-for-ever" -> "All that is left is due after the horizon.";
            case "page-quiet" -> "No window or worker has a task, a timer or a frame to wait for.";
            case "agent-sends" ->
                "Agents run in parallel, so what one prints or posts may come at any point of the others' work.";
            case "user-interrupts" -> "A user who does not wait acts between any two tasks.";
            case "timer-task" ->
                "A timer runs once its delay has passed and every earlier timer with no longer a delay has run.";
            case "port-task" -> "The oldest message of a started port is delivered.";
            case "idle-callback" -> "The oldest idle callback of this idle period runs, as a task of its own.";
            case "idle-period" -> "No task is runnable, so the idle callbacks requested so far become runnable.";
            case "scheduler-task" -> "Of the scheduler's tasks with the highest priority, the oldest runs.";
            case "networking-task" -> "Some work that was done in parallel has finished, and its task runs.";
            case "task" -> "The loop picks any task source that has a task, and runs its oldest.";
            case "interval-repeats" -> "An interval is set again after its callback and that callback's microtasks.";
            case "worker-closes" -> "The worker has closed itself, so its other tasks are discarded.";
            case "task-done" -> "The task and its microtasks are done.";
            case "run-callback" ->
                "The callback on the stack runs to completion; nothing else of its agent runs meanwhile.";
            case "error-reported" -> "The exception has been reported, and the loop goes on.";
            case "checkpoint" -> "The stack is empty, so a microtask checkpoint begins.";
            case "checkpoint-empty" -> "The stack is empty, and so is the microtask queue.";
            case "run-microtask" ->
                "The oldest microtask is called; those that it queues belong to this checkpoint too.";
            case "notify-rejections" ->
                "One task is queued to report the promises that were rejected and still have no handler.";
            case "checkpoint-done" -> "No microtask is left.";
            case "task-resumes" ->
                "The task goes on, for instance with an event's next listener; no other task has run.";
            case "update-rendering" -> "The browser takes a rendering opportunity, as a task like any other.";
            case "paint-alone" ->
                "A frame paints what changed. It calls no code, so it is no choice: it comes when it is expected.";
            case "frame-events" -> "Scroll and transition events fire.";
            case "frame-callback" -> "The snapshot's next callback is called, with the frame's timestamp.";
            case "frame-snapshot" ->
                "A document's frame callbacks are listed; one that is requested from now on waits a frame.";
            case "frame-callbacks-done" -> "Every frame callback of this frame has run.";
            case "style-and-layout" ->
                "Style and layout are calculated from the latest values, resize observers are called, and intersections are queued.";
            case "paint" -> "The screen shows the page as it is now.";
            default -> throw new IllegalArgumentException("no sentence for the browser's rule " + name);
        };
    }
}
