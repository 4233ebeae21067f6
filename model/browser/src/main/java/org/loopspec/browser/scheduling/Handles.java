package org.loopspec.browser.scheduling;

import io.vavr.collection.HashMap;
import io.vavr.collection.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.realm.Work;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Label;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.web.Steps;

/**
 * The numbers by which a realm cancels one kind of callback.
 *
 * @param counts whether the numbers are part of the state, as they are once a program has needed their digits
 */
record Handles(
        int last,

        @Untraced("the loop describes each task, and that holds its handle")
        Map<Integer, Task> tasks,

        boolean counts)
        implements Slots {
    /** The kinds, each of which has numbers of its own. */
    enum Kind {
        TIMER(Global.Link.TIMERS),
        FRAME(Global.Link.FRAME_CALLBACKS),
        IDLE(Global.Link.IDLE_CALLBACKS);

        private final Global.Link link;

        Kind(Global.Link link) {
            this.link = link;
        }

        private Obj table(Vm vm, Obj global) {
            return Global.part(vm, global, link, () -> vm.create(null, new Handles(0, HashMap.empty(), false)));
        }

        /** A number that has not been used. */
        Handle next(Vm vm, Obj global) {
            Obj table = table(vm, global);
            Handles old = vm.require(table, Handles.class);
            Handles fresh = new Handles(old.last + 1, old.tasks, !HandleNumber.OPAQUE.holds(vm));
            vm.setSlots(table, fresh);
            return new Handle(this, global, fresh.last, fresh.counts ? null : vm.create(null, null));
        }

        /** The number that a program has given for cancelling. */
        int numberOf(Vm vm, Obj global, Value given) {
            if (given instanceof HandleNumber held && held.handle.kind == this && held.handle.global.equals(global)) {
                return held.handle.number;
            }
            int number = vm.toInt32(given);
            if (number > 0) {
                HandleNumber.OPAQUE.refute(vm);
            }
            return number;
        }

        /** Forgets a number, and gives its task if it had one. */
        @Nullable
        Task take(Vm vm, Obj global, int number) {
            Obj table = table(vm, global);
            Handles old = vm.require(table, Handles.class);
            Task task = old.tasks.getOrElse(number, null);
            if (task != null) {
                vm.setSlots(table, new Handles(old.last, old.tasks.remove(number), old.counts));
            }
            return task;
        }

        Iterable<Integer> numbers(Vm vm, Obj global) {
            return vm.require(table(vm, global), Handles.class).tasks.keySet();
        }
    }

    /**
     * One number. The task that has it must hold it.
     *
     * @param token stands for it in the state, unless numbers count
     */
    record Handle(
            Kind kind, Obj global, int number, @Nullable Obj token) implements Traceable {
        Task register(Vm vm, Label label, Steps steps) {
            Task task = new Task(label, new Work(global, steps));
            Obj table = kind.table(vm, global);
            Handles old = vm.require(table, Handles.class);
            vm.setSlots(table, new Handles(old.last, old.tasks.put(number, task), old.counts));
            return task;
        }

        @Nullable
        Task release(Vm vm) {
            return kind.take(vm, global, number);
        }

        /** What the program gets. */
        Value value() {
            return token == null ? Num.of(number) : new HandleNumber(this);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.constant(kind);
            tracer.value(global);
            tracer.integer(token == null ? number : 0);
            tracer.value(token);
        }
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(counts ? last : 0);
    }
}
