package org.loopspec.node.net;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.node.lib.events.EventEmitter;
import org.loopspec.node.socket.Completion;
import org.loopspec.node.system.Errno;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Task;

/** A step of a socket or a server that is put off. The enum's constant is the code; the object and a value are its data. */
record Later(Step step, Obj target, Value argument) implements Action, Completion {
    private static final Native LISTENER = Native.of("", 0, (vm, args) -> {
        Step.valueOf(vm.toText(args.captured(0))).run(vm, args.capturedObject(1), args.captured(2));
        return Value.UNDEFINED;
    });

    /** The steps, under the names by which a trace shows them. */
    enum Step {
        LISTEN("server's address lookup"),
        LISTENING("server's listening event"),
        SERVER_CLOSED("server's close event"),
        HANDLE_CLOSED("server's handle"),
        DIAL("socket's address lookup"),
        CONNECTED("socket's connect"),
        RESUME("socket's resume"),
        READ_NOTHING("socket's first read"),
        READABLE("socket's readable event"),
        END("socket's end event"),
        END_WRITING("socket's automatic end"),
        FLUSH("socket's early writes"),
        ABANDON("socket's abandoned writes"),
        WRITTEN("socket's write callback"),
        WRITE_FAILED("socket's failed write"),
        FINAL("socket's end"),
        SHUT_DOWN("socket's shutdown"),
        FINISH("socket's finish event"),
        DESTROY("socket's destroy"),
        TIMEOUT("socket's timeout"),
        ERROR("error event"),
        CLOSED("socket's close");

        private final String title;

        Step(String title) {
            this.title = title;
        }

        void run(Vm vm, Obj target, Value argument) {
            Limits.requireUnpatched(vm, target);
            switch (this) {
                case LISTEN, LISTENING, SERVER_CLOSED -> new Server(vm, target).run(this, argument);
                case HANDLE_CLOSED -> {}
                case ERROR -> EventEmitter.emit(vm, target, "error", argument);
                case RESUME, READ_NOTHING, READABLE, END ->
                    new Socket(vm, target).reader().run(this);
                case END_WRITING, FLUSH, ABANDON, WRITTEN, WRITE_FAILED, FINAL, SHUT_DOWN, FINISH ->
                    new Socket(vm, target).writer().run(this, argument);
                case DIAL, CONNECTED, DESTROY, TIMEOUT, CLOSED -> new Socket(vm, target).run(this, argument);
            }
        }

        Task task(Obj target, Value argument, Place place) {
            return new Task(new Label(title, "", place), new Later(this, target, argument));
        }

        Completion completion(Obj target) {
            return new Later(this, target, Value.UNDEFINED);
        }

        /** The step as an event listener. */
        Obj listener(Vm vm, Obj target, Value argument) {
            return vm.closure(LISTENER, Str.of(name()), target, argument);
        }
    }

    @Override
    public void run(Vm vm) {
        step.run(vm, target, argument);
    }

    /** The step gets the name of the failure. */
    @Override
    public void complete(Vm vm, @Nullable Errno failure) {
        step.run(vm, target, failure == null ? Value.UNDEFINED : Str.of(failure.name()));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.constant(step);
        tracer.value(target);
        tracer.value(argument);
    }
}
