package org.loopspec.js.interpret;

import java.util.Arrays;
import java.util.Objects;
import org.loopspec.js.Num;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Body;
import org.loopspec.js.code.Instruction;

/**
 * Finds busy-waits in one frame. An iteration is watched if the one before it compared symbolic values, and it is a
 * busy-wait if it does so too and changes nothing else that can still be read.
 */
final class LoopWatch {
    /** For each loop, the count of symbolic comparisons when its present iteration began. */
    private long[] comparisons = new long[4];

    private int watchedLoop = Instruction.NONE;
    private long ticket;
    private long firstNewObject;
    private Value[] locals = Frame.NO_VALUES;

    static LoopWatch of(Frame frame) {
        if (frame.watch == null) {
            frame.watch = new LoopWatch();
        }
        return frame.watch;
    }

    void loopBegins(Vm vm, int loop) {
        hasCompared(vm, loop);
        if (watchedLoop == loop) {
            watchedLoop = Instruction.NONE;
        }
    }

    void iterationEnds(Vm vm, Frame frame, int loop) {
        if (!hasCompared(vm, loop)) {
            loopBegins(vm, loop);
            return;
        }
        Value[] now = frame.values(frame.body.liveAt(frame.address));
        long oldestWritten = vm.takeOldestWritten();
        // Another loop that was watched meanwhile has taken the record of writes, and a ticket.
        long nextTicket = vm.nextWatchTicket();
        boolean undisturbed = nextTicket == ticket + 1 && watchedLoop == loop;
        if (undisturbed && oldestWritten >= firstNewObject && differOnlyInSymbolics(frame, now)) {
            vm.embedder().busyWait();
        }
        watchedLoop = loop;
        ticket = nextTicket;
        firstNewObject = vm.allocationCount();
        locals = now;
        vm.embedder().iterationWatched();
    }

    /** Whether a loop has compared symbolic values since this was last asked. */
    private boolean hasCompared(Vm vm, int loop) {
        if (loop >= comparisons.length) {
            comparisons = Arrays.copyOf(comparisons, loop * 2);
        }
        boolean compared = comparisons[loop] != vm.symbolicComparisons();
        comparisons[loop] = vm.symbolicComparisons();
        return compared;
    }

    /** A number that is counted up but never looked at is no change either. */
    private boolean differOnlyInSymbolics(Frame frame, Value[] now) {
        Body code = frame.body;
        for (int i = 0; i < now.length; i++) {
            if (!(now[i] instanceof Symbolic)
                    && !Objects.equals(locals[i], now[i])
                    && !(locals[i] instanceof Num
                            && now[i] instanceof Num
                            && code.isIdle(code.liveAt(frame.address)[i], frame.address))) {
                return false;
            }
        }
        return true;
    }
}
