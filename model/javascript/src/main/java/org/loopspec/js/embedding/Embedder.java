package org.loopspec.js.embedding;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** What the language asks of its host. */
public interface Embedder {
    /** The standard's HostEnqueuePromiseJob. */
    void enqueueMicrotask(Job job);

    /** Whether work that the top level of this file starts must finish before the host runs out of work. */
    default boolean isEntry(String file) {
        return false;
    }

    /** A promise without a handler was rejected. */
    default void promiseRejected(Obj promise) {}

    /** A promise that was rejected without a handler got its first. */
    default void rejectionHandled(Obj promise) {}

    /** The module that a static import names. Equal requests give the same module. */
    default Obj resolveModule(Vm vm, String referrer, ModuleRequest request) {
        throw vm.notModelled("import");
    }

    /** Starts an {@code import()}. The host settles the promise, with the namespace once the module has run. */
    default void importDynamically(Vm vm, String referrer, ModuleRequest request, Obj promise) {
        throw vm.notModelled("import()");
    }

    /** Fills in a module's {@code import.meta} on first use. */
    default void initializeImportMeta(Vm vm, String file, Obj meta) {}

    /** The program has done something whose result depends on the garbage collector, which never runs here. */
    default void collectionMatters() {}

    /** The function that words an error's stack, or null for the usual words. The program may have set its own. */
    default @Nullable Value stackFormatter(Obj error, @Nullable Value programs) {
        return programs;
    }

    /** Milliseconds since 1970, perhaps {@link Symbolic}. */
    Value now();

    /** The value of {@code TZ}. It is UTC if that is not set. */
    default String timeZone() {
        return "UTC";
    }

    /** The next value of {@code Math.random()}. */
    double random();

    /** The same, which may be left open. */
    default Value randomValue() {
        return Num.of(random());
    }

    /** Any whole number from one to another, or null if the running search cannot leave that open. */
    default @Nullable Value anyWhole(long least, long most) {
        return null;
    }

    /** Whether random ids and formatted times are to be {@link org.loopspec.js.OpaqueText}. */
    default boolean makesOpaqueText() {
        return false;
    }

    /** A loop iteration that may turn out to be a busy-wait begins. */
    default void iterationWatched() {}

    /** The iteration that just ended compared symbolic values and changed nothing but such values. */
    default void busyWait() {}

    /** So many iterations of a loop that only counts were done at once. On a real host they take time. */
    default void iterationsSkipped(long count) {}

    /** The running loop is certain never to end. Unless this throws, the run stops as if out of fuel. */
    default void spinsForever() {}

    /** The program's own code has asked where a view begins in its buffer. */
    default void noteOffsetRead(Obj buffer, int offset) {}

    /** The run has come to depend on one of several ways in which real engines can behave. */
    default void sampled(String what) {}

    /** The same, but only if the program goes on to print this text, which real engines may spell differently. */
    default void approximated(String text, String what) {}
}
