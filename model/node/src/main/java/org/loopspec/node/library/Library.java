package org.loopspec.node.library;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** Node's own library, as the Java code of a run reaches it. */
public final class Library {
    /** It holds the loader that bootstrap.js made. */
    private static final Intrinsic LOADER = Intrinsic.of("library.loader", d -> d.inherits(null));

    /** An embedder that may run its program on Node's library. */
    public interface Host {
        /** Null if the program runs on the built-in modules. */
        @Nullable
        NodeLibrary library();
    }

    private Library() {}

    /** Whether the program runs on Node's library, and not on the built-in modules. */
    public static boolean isOn(Vm vm) {
        return vm.embedder() instanceof Host host && host.library() != null;
    }

    public static NodeLibrary of(Vm vm) {
        return requireNonNull(((Host) vm.embedder()).library());
    }

    /** Runs bootstrap.js, which is given the model's side of the loader. */
    public static void start(Vm vm, Obj global, Obj host, Obj process) {
        try {
            vm.call(vm.instantiate(of(vm).bootstrap(), global), Value.UNDEFINED, host, process);
            vm.define(vm.intrinsic(LOADER), "loader", vm.get(host, "loader"));
            require(vm, "loopspec/start");
        } catch (Thrown thrown) {
            // None of the program has run, so this is no failure of its own.
            throw vm.notModelled("the library of Node " + of(vm).installation().version() + ", which throws "
                    + vm.toText(thrown.value()) + " as it starts,");
        }
    }

    /** The exports of a file of the library, such as {@code stream} or {@code internal/url}. */
    public static Obj require(Vm vm, String id) {
        return ask(vm, "require", id);
    }

    /** A binding as the library sees it, with all that was filled in from the real one's shape. */
    public static Obj binding(Vm vm, String name) {
        return ask(vm, "internalBinding", name);
    }

    private static Obj ask(Vm vm, String function, String name) {
        return (Obj) vm.invoke(vm.get(vm.intrinsic(LOADER), "loader"), function, Str.of(name));
    }
}
