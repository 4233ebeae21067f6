package org.loopspec.node.system;

import java.util.Arrays;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.BindingChoice;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Async;
import org.loopspec.runtime.engine.Embedding;

/** Standard input, as a pipe that another process fills and closes. What it holds may arrive in any chunks. */
public final class StandardInput {
    /** How much a pipe holds, and so the most that one read gives. */
    private static final int PIPE_SIZE = 64 << 10;

    private static final int USUAL_MICROS = 100;

    private static final Intrinsic STATE = Intrinsic.of("process.stdin.position", d -> d.slots(new Position(0)));

    private record Position(int taken) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.integer(taken);
        }
    }

    /** The pipe has become readable. */
    private record Arrival(Value receiver) implements Action {
        @Override
        public void run(Vm vm) {
            byte[] chunk = read(vm, PIPE_SIZE);
            vm.call(receiver, Value.UNDEFINED, chunk.length == 0 ? Value.NULL : Buffers.create(vm, chunk));
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(receiver);
        }
    }

    private StandardInput() {}

    /** Calls a function in some later poll phase, with the next chunk or, at the end, with null. */
    public static void await(Vm vm, Value receiver) {
        Async.onArrival(vm, "standard input", USUAL_MICROS, new Arrival(receiver));
    }

    /** As many bytes as have arrived, up to a count. It is at least one unless the input has ended. */
    public static byte[] read(Vm vm, int count) {
        int most = Math.min(Math.min(count, PIPE_SIZE), left(vm));
        int fewer = most < 2 ? 0 : Embedding.of(vm).decide(new BindingChoice.InputChunk(most));
        return take(vm, most - fewer);
    }

    /** All that is left. */
    public static byte[] readToEnd(Vm vm) {
        return take(vm, left(vm));
    }

    private static byte[] take(Vm vm, int count) {
        int start = input(vm).length - left(vm);
        vm.setSlots(vm.intrinsic(STATE), new Position(start + count));
        return Arrays.copyOfRange(input(vm), start, start + count);
    }

    private static int left(Vm vm) {
        return input(vm).length - vm.require(vm.intrinsic(STATE), Position.class).taken;
    }

    private static byte[] input(Vm vm) {
        return Embedding.of(vm).setup().circumstances().input();
    }
}
