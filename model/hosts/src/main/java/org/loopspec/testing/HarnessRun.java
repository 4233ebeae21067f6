package org.loopspec.testing;

import java.util.Optional;
import org.loopspec.checker.run.Execution;
import org.loopspec.checker.run.World;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.node.testing.TestListener;
import org.loopspec.runtime.engine.Machine;
import org.loopspec.runtime.usual.Usual;

/** A part of the usual run of a test file. The harness finds its listener here, as the environment of the run. */
final class HarnessRun extends Execution implements TestListener {
    private final TestListener listener;
    private String lastError = "";

    HarnessRun(Machine machine, World from, TestListener listener) {
        super(machine, from, WORK_PER_RUN / 5);
        this.listener = listener;
    }

    /** Why the process is over before its tests are. */
    String whyItEnded() {
        Ending ending = ending().orElseThrow();
        return switch (ending.kind()) {
            case CRASHED -> lastError.strip();
            case EXITED -> "The process exits with " + ending.status() + " before its tests are over.";
            case STARVED, ENDLESS -> "It never finishes.";
        };
    }

    @Override
    public int choose(Choice choice) {
        return Usual.option(choice);
    }

    @Override
    protected void hear(Event event) {
        if (event instanceof Event.Printed printed && printed.output() == Event.Output.STDERR) {
            lastError = printed.text();
        }
    }

    @Override
    public void began(String name, boolean isHook) {
        listener.began(name, isHook);
    }

    @Override
    public Optional<End> earlierEnd(String name) {
        return listener.earlierEnd(name);
    }

    @Override
    public void finished(String name, End end) {
        listener.finished(name, end);
    }

    @Override
    public void done() {
        listener.done();
    }
}
