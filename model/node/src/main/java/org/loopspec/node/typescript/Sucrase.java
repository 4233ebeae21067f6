package org.loopspec.node.typescript;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import org.loopspec.js.Bool;
import org.loopspec.js.Engine;
import org.loopspec.js.Heap;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.StandardGlobals;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.Embedder;
import org.loopspec.js.embedding.Job;
import org.loopspec.js.program.Program;
import org.loopspec.js.stop.NotModelled;
import org.loopspec.js.stop.SyntaxFailure;

/**
 * The Sucrase compiler, which keeps every token on its line. It is a JavaScript library, and runs on the model's
 * interpreter in a heap of its own, so TypeScript needs no Node and gives the same program on every host.
 */
public final class Sucrase {
    /** What is done to a file. */
    public enum Transform {
        /** Strips TypeScript's types, and compiles its enums and parameter properties. */
        TYPESCRIPT,
        /** Strips Flow's types. */
        FLOW,
        /** Turns imports and exports into CommonJS. */
        COMMONJS,
        /** With {@link #COMMONJS}: {@code import * as x} gives what {@code require} does, as without esModuleInterop. */
        LEGACY_INTEROP,
        /** Assigns class fields in the constructor, as without useDefineForClassFields. */
        ASSIGNED_FIELDS
    }

    private static final String LIBRARY = "/META-INF/resources/_static/sucrase/3.35.1/dist/";
    private static final Intrinsic GLOBAL = Intrinsic.of("sucrase.global", StandardGlobals::declare);
    private static final List<String> WRAPPER = List.of("exports", "require", "module");

    /** Gives the function whose body is a file of the library, or undefined if there is no such file. */
    private static final Native COMPILE = Native.of("compile", 1, (vm, args) -> {
        String path = vm.toText(args.get(0));
        return Sucrase.class.getResource(LIBRARY + path) == null ? Value.UNDEFINED : compile(vm, LIBRARY + path);
    });

    private static final Sucrase LOADED = new Sucrase();

    private final Heap heap;
    private final Value translate;

    private Sucrase() {
        Vm vm = new Vm(Heap.empty(Engine.node(24)), new NoHost());
        this.translate =
                vm.invoke(load(vm, "translate.js"), "translator", vm.closure(COMPILE), load(vm, "namespaces.js"));
        this.heap = vm.freeze();
    }

    /**
     * The JavaScript for a file's text.
     *
     * @throws SyntaxFailure if the text cannot be parsed
     * @throws NotModelled if it has what Sucrase would drop
     */
    public static String translate(String file, String text, Set<Transform> transforms) {
        Vm vm = new Vm(LOADED.heap, new NoHost());
        Obj options = vm.newObject();
        for (Transform transform : Transform.values()) {
            vm.define(options, transform.name(), Bool.of(transforms.contains(transform)));
        }
        Value result = vm.call(LOADED.translate, Value.UNDEFINED, Str.of(text), options);
        if (result instanceof Str code) {
            return code.text();
        }
        Site site = new Site("", file, vm.toInt32(vm.get(result, "line")), 1);
        String message = vm.toText(vm.get(result, "message"));
        throw vm.get(result, "isValid").equals(Value.TRUE)
                ? new NotModelled(message, site)
                : new SyntaxFailure(message, site);
    }

    private static Obj load(Vm vm, String resource) {
        Obj exports = vm.newObject();
        vm.call(compile(vm, resource), Value.UNDEFINED, exports);
        return exports;
    }

    private static Obj compile(Vm vm, String resource) {
        try (InputStream in = requireNonNull(Sucrase.class.getResourceAsStream(resource), resource)) {
            Program body = Program.functionBody(resource, new String(in.readAllBytes(), UTF_8), WRAPPER, vm.engine());
            return vm.instantiate(body, vm.intrinsic(GLOBAL));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The compiler is a pure function. */
    private static final class NoHost implements Embedder {
        @Override
        public void enqueueMicrotask(Job job) {
            throw new IllegalStateException("the compiler queued a microtask");
        }

        @Override
        public Value now() {
            return Num.of(0);
        }

        @Override
        public double random() {
            return 0;
        }
    }
}
