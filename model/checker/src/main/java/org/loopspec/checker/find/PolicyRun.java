package org.loopspec.checker.find;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.loopspec.checker.replay.Witness;
import org.loopspec.checker.run.Chunk;
import org.loopspec.checker.run.Execution;
import org.loopspec.checker.space.Monitor;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.checker.space.SearchNode;
import org.loopspec.checker.space.WitnessRun;
import org.loopspec.js.stop.LimitExceeded;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Event;
import org.loopspec.loop.time.Impossible;

/** One whole run under a policy, on a zone. It stores no states, so it costs about what {@code run} does. */
final class PolicyRun extends Execution {
    /** How such a run ends. */
    enum Result {
        FOUND,
        /** It is not a run that is looked for, or no run at all within the bounds. */
        PASSED,
        /** It used up its allowance. */
        CUT
    }

    private final ProgramSpace space;
    private final Policy policy;
    private final BiPredicate<Choice, Integer> admitted;
    private final List<Integer> options = new ArrayList<>();
    private int monitor;

    /** The node is the start, or the one of the first choice. */
    PolicyRun(
            ProgramSpace space, SearchNode from, Policy policy, BiPredicate<Choice, Integer> admitted, long allowance) {
        super(space.machine(), from.world(), allowance);
        this.space = space;
        this.policy = policy;
        this.admitted = admitted;
        this.monitor = from.monitor();
        sampleFor(space.subject());
        submitTo(space.subject().supervisor());
    }

    Result run() {
        try {
            while (monitor >= 0 && ending().isEmpty()) {
                advance();
            }
        } catch (Impossible e) {
            return Result.PASSED;
        } catch (LimitExceeded e) {
            return Result.CUT;
        }
        int last = monitor < 0 ? monitor : space.monitor().end(monitor, ending().orElseThrow());
        return last == Monitor.FOUND ? Result.FOUND : Result.PASSED;
    }

    Witness witness() {
        return WitnessRun.of(space.withoutShortcuts(), options, Optional.empty());
    }

    @Override
    public int choose(Choice choice) {
        vm().spend(WORK_PER_STEP + 2L * choice.size());
        int option = policy.choose(choice);
        options.add(option);
        monitor = monitor < 0 || admitted.test(choice, option) ? monitor : Monitor.DROPPED;
        return option;
    }

    @Override
    public boolean watchesScreen() {
        return false;
    }

    @Override
    protected void hear(Event event) {
        policy.hear(event);
        Chunk chunk = Chunk.of(event);
        if (chunk != null && monitor >= 0) {
            monitor = space.monitor().next(monitor, chunk);
        } else {
            space.note(event);
        }
    }
}
