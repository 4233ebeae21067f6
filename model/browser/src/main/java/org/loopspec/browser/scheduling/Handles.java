package org.loopspec.browser.scheduling;

import io.vavr.collection.HashMap;
import io.vavr.collection.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.Global;
import org.loopspec.browser.Work;
import org.loopspec.browser.page.Mention;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.loop.Label;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.web.Steps;

/**
 * The numbers by which a realm cancels one kind of callback. They count up for ever, so they are part of the state
 * only if the program's source names a way to cancel. Otherwise a callback that sets itself again would never come
 * back to a state that the search has seen.
 */
record Handles(int last, Map<Integer, Task> tasks, boolean cancellable) implements Slots {
    /** The kinds, each with the word that the functions that cancel it have in their names. */
    enum Kind {
        TIMER(Global.Link.TIMERS, Mention.CLEARING_TIMERS),
        FRAME(Global.Link.FRAME_CALLBACKS, Mention.CANCELLING_FRAMES),
        IDLE(Global.Link.IDLE_CALLBACKS, Mention.CANCELLING_IDLE_CALLBACKS);

        private final Global.Link link;
        private final Mention mention;

        Kind(Global.Link link, Mention mention) {
            this.link = link;
            this.mention = mention;
        }

        private Obj table(Vm vm, Obj global) {
            return Global.part(vm, global, link, () -> vm.create(null, new Handles(0, HashMap.empty(), false)));
        }

        /** A number that has not been used. */
        Handle next(Vm vm, Obj global) {
            Obj table = table(vm, global);
            Handles old = vm.require(table, Handles.class);
            Handles fresh = new Handles(old.last + 1, old.tasks, mention.isIn(vm));
            vm.setSlots(table, fresh);
            return new Handle(this, global, fresh.last, fresh.cancellable);
        }

        /** Forgets a number, and gives its task if it had one. */
        @Nullable
        Task take(Vm vm, Obj global, int number) {
            Obj table = table(vm, global);
            Handles old = vm.require(table, Handles.class);
            Task task = old.tasks.getOrElse(number, null);
            if (task != null) {
                vm.setSlots(table, new Handles(old.last, old.tasks.remove(number), old.cancellable));
            }
            return task;
        }

        Iterable<Integer> numbers(Vm vm, Obj global) {
            return vm.require(table(vm, global), Handles.class).tasks.keySet();
        }
    }

    /** One number. The task that has it must hold it, since the table's tasks are described by the loop alone. */
    record Handle(Kind kind, Obj global, int number, boolean cancellable) implements Traceable {
        Task register(Vm vm, Label label, Steps steps) {
            Task task = new Task(label, new Work(global, steps));
            Obj table = kind.table(vm, global);
            Handles old = vm.require(table, Handles.class);
            vm.setSlots(table, new Handles(old.last, old.tasks.put(number, task), old.cancellable));
            return task;
        }

        @Nullable
        Task release(Vm vm) {
            return kind.take(vm, global, number);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.integer(cancellable ? number : 0);
        }
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(cancellable ? last : 0);
    }
}
