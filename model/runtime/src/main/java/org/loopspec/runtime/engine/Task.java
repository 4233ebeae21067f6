package org.loopspec.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.Job;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Label;

/**
 * One scheduling of some work, in any queue. A task equals only itself. Its label is no part of the state, so a task
 * that can be cancelled must refer to the object that cancels it.
 */
public final class Task implements Callback, Traceable {
    private final Label label;
    private final Action action;

    private final @Nullable Obj owner;

    public Task(Label label, Action action) {
        this(label, action, null);
    }

    private Task(Label label, Action action, @Nullable Obj owner) {
        this.label = label;
        this.action = action;
        this.owner = owner;
    }

    /** A task that equals any other for the same object, so that a new one can look up or cancel the one that is queued. */
    public static Task standingFor(Obj owner, Label label, Action action) {
        return new Task(label, action, owner);
    }

    /** A task that calls a function, which may be a native closure, with no receiver. */
    public static Task calling(Label label, Value function, Value... arguments) {
        return new Task(label, new Invocation(function, Value.UNDEFINED, arguments));
    }

    /** A promise job or another microtask of the language, labelled by the code that it runs. */
    public static Task of(Vm vm, Job job) {
        Job.Description description = job.describe(vm);
        String kind = switch (description.kind()) {
            case REACTION -> "promise reaction";
            case PASS_THROUGH -> "promise pass-through";
            case AWAIT -> "await";
            case RESOLVE_THENABLE -> "thenable job";
            case CALLBACK -> "microtask";
        };
        org.loopspec.js.Site site = description.site();
        String name = site == null ? "" : site.function();
        // "await main" would read as if main were what is awaited.
        name = description.kind() == Job.Kind.AWAIT && !name.isEmpty() ? "in ".concat(name) : name;
        Label label = new Label(kind, name, site == null ? Embedding.of(vm).place() : Embedding.placeOf(site));
        return new Task(label, new LanguageJob(job, description.kind() == Job.Kind.RESOLVE_THENABLE));
    }

    /** This task, to be run in the async context that is current now. */
    public Task inCurrentContext(Vm vm) {
        return inContext(vm.asyncContext());
    }

    public Task inContext(Value context) {
        return context.isUndefined() ? this : new Task(label, new InContext(context, action), owner);
    }

    @Override
    public Label label() {
        return label;
    }

    /** The object that it stands for, if any. */
    public @Nullable Obj owner() {
        return owner;
    }

    public Action action() {
        return action;
    }

    /** Whether it is the job that calls the {@code then} of a thenable with which a promise was resolved. */
    public boolean callsThenable() {
        return action instanceof LanguageJob job && job.callsThenable;
    }

    public void run(Vm vm) {
        action.run(vm);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.item(action);
        tracer.value(owner);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (owner != null && other instanceof Task task && owner.equals(task.owner));
    }

    @Override
    public int hashCode() {
        return owner == null ? System.identityHashCode(this) : owner.hashCode();
    }

    @Override
    public String toString() {
        return label.text();
    }

    private record LanguageJob(
            Job job, @Untraced("the job decides it") boolean callsThenable) implements Action {
        @Override
        public void run(Vm vm) {
            job.run(vm);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.item(job);
        }
    }

    private record InContext(Value context, Action action) implements Action {
        @Override
        public void run(Vm vm) {
            Async.inContext(vm, context, () -> action.run(vm));
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(context);
            tracer.item(action);
        }
    }
}
