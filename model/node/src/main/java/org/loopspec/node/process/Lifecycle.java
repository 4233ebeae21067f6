package org.loopspec.node.process;

import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.node.lib.events.EventEmitter;
import org.loopspec.node.worker.Threads;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;

/** The end of the process (src/api/hooks.cc). */
public final class Lifecycle {
    public static final Task BEFORE_EXIT = Stage.BEFORE_EXIT.task("beforeExit");
    public static final Task EXIT = Stage.EXIT.task("exit");

    private static final int UNSETTLED_AWAIT = 13;
    private static final Intrinsic STATE =
            Intrinsic.of("process.state", d -> d.slots(new State(Value.UNDEFINED, false)));

    /** Apart from the state, so that the end of the entry module does not race with each tick, which reads that. */
    private static final Intrinsic ENTRY = Intrinsic.of("process.entry", d -> d.slots(new Entry(false)));

    private record State(Value exitCode, boolean exiting) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.value(exitCode);
            tracer.flag(exiting);
        }
    }

    /** With {@code awaiting}, the entry module has not finished. */
    private record Entry(boolean awaiting) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.flag(awaiting);
        }
    }

    private enum Stage implements Action {
        BEFORE_EXIT,
        EXIT;

        Task task(String kind) {
            return new Task(new Label(kind, "", Place.HOST), this);
        }

        @Override
        public void run(Vm vm) {
            switch (this) {
                case BEFORE_EXIT -> emit(vm, "beforeExit", Num.of(exitCode(vm, 0)));
                case EXIT -> exitNaturally(vm);
            }
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.constant(this);
        }
    }

    private Lifecycle() {}

    private static void exitNaturally(Vm vm) {
        if (Threads.isMain(vm)) {
            Embedding.of(vm).noteHang();
        }
        boolean unsettled = vm.require(vm.intrinsic(ENTRY), Entry.class).awaiting;
        if (unsettled && vm.engine().since(22) && exitCode(vm, 0) == 0) {
            setExitCode(vm, Num.of(UNSETTLED_AWAIT));
            Embedding.of(vm).print(Event.Output.STDERR, "Warning: Detected unsettled top-level await\n");
        }
        Num code = Num.of(exitCode(vm, 0));
        if (unsettled && exitCode(vm).isNullish()) {
            setExitCode(vm, Num.of(UNSETTLED_AWAIT));
        }
        emitExit(vm, code);
    }

    static void emitExit(Vm vm, Value code) {
        vm.setSlots(vm.intrinsic(STATE), new State(state(vm).exitCode, true));
        emit(vm, "exit", code);
    }

    /** Emits an event on {@code process}, and tells whether it had listeners. */
    static boolean emit(Vm vm, String name, Value... arguments) {
        return ProcessObject.isTouched(vm)
                && EventEmitter.emit(vm, vm.intrinsic(ProcessObject.OBJECT), name, arguments);
    }

    public static boolean isExiting(Vm vm) {
        return state(vm).exiting;
    }

    /** {@code process.exitCode}, which may be undefined. */
    public static Value exitCode(Vm vm) {
        return state(vm).exitCode;
    }

    public static int exitCode(Vm vm, int otherwise) {
        return exitCode(vm).isNullish() ? otherwise : vm.toInt32(exitCode(vm));
    }

    static void setExitCode(Vm vm, Value code) {
        vm.setSlots(vm.intrinsic(STATE), new State(code, state(vm).exiting));
    }

    public static void setAwaiting(Vm vm, boolean awaiting) {
        vm.setSlots(vm.intrinsic(ENTRY), new Entry(awaiting));
    }

    private static State state(Vm vm) {
        return vm.require(vm.intrinsic(STATE), State.class);
    }
}
