package org.loopspec.js.builtins.collection;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Activation;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/**
 * The slots of a WeakRef.
 *
 * @param madeUnder the bottom frame of the stack on which it was made. While that runs, the target is kept.
 */
public record WeakRefSlots(
        Value target,

        @Untraced("no frame runs between two steps") @Nullable
        Activation madeUnder) implements Slots {
    static WeakRefSlots of(Vm vm, Value target) {
        return new WeakRefSlots(target, bottomFrame(vm));
    }

    Value deref(Vm vm) {
        if (!Objects.equals(madeUnder, bottomFrame(vm))) {
            vm.embedder().collectionMatters();
        }
        return target;
    }

    private static @Nullable Activation bottomFrame(Vm vm) {
        Activation bottom = null;
        for (Activation frame = vm.runningFrame(); frame != null; frame = frame.caller()) {
            bottom = frame;
        }
        return bottom;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(target);
    }
}
