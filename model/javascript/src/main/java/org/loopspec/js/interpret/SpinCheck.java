package org.loopspec.js.interpret;

import java.util.Arrays;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.stop.LimitExceeded;

/** The state of a frame at the end of an iteration. If the next ends in the same, the loop has no end. */
final class SpinCheck {
    /** One iteration in so many is checked. A power of two. */
    private static final int PERIOD = 4096;

    private final int address;
    private final long activity;
    private final Value[] locals;

    private SpinCheck(Vm vm, Frame frame) {
        address = frame.address;
        // What a native function answers may change from outside the heap, so calling one counts as a change.
        activity = vm.writeCount() + vm.nativeCalls() + vm.symbolicComparisons();
        locals = frame.values(frame.body.liveAt(address));
    }

    static boolean isDue(int iterations) {
        return (iterations & (PERIOD - 1)) >= PERIOD - 2;
    }

    /** Called at the ends of two iterations in a row. */
    static void look(Vm vm, Frame frame) {
        SpinCheck last = frame.spinCheck;
        SpinCheck now = new SpinCheck(vm, frame);
        if (last != null
                && last.address == now.address
                && last.activity == now.activity
                && Arrays.equals(last.locals, now.locals)) {
            vm.embedder().spinsForever();
            throw new LimitExceeded(LimitExceeded.Limit.FUEL);
        }
        frame.spinCheck = now;
    }
}
