package org.loopspec.node.modules;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Engine;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.ModuleRequest;
import org.loopspec.runtime.engine.Setup;

/** Loads a program's files as Node does (lib/internal/modules). */
public final class ModuleLoader {
    /** What the loader keeps for a whole run: {@code global} and {@code main}. */
    private static final Intrinsic STATE = Intrinsic.of("module.state", d -> d.inherits(null));

    private ModuleLoader() {}

    /** Whether the entry is an ES module. That of a test file is the harness, which is none. */
    public static boolean isModule(Setup setup, Engine engine) {
        return setup.circumstances().tests().isEmpty()
                && new ModuleSource(setup.file(), setup.text(), setup, engine).format() == ModuleSource.Format.MODULE;
    }

    /** Gives the loader the global object, which modules run in. */
    public static void start(Vm vm, Obj global) {
        vm.define(vm.intrinsic(STATE), "global", global);
    }

    /** Runs the entry as CommonJS. */
    public static void runScript(Vm vm, Obj global) {
        start(vm, global);
        runScript(vm, ModuleSource.entry(vm));
    }

    /** Runs a worker's text, or else its file. If the file is an ES module, it only gives its path. */
    public static @Nullable Path runInWorker(Vm vm, Obj global, String file, @Nullable String text) {
        start(vm, global);
        if (text != null) {
            runScript(
                    vm,
                    new ModuleSource(Path.of(file), text, ModuleSource.entry(vm).setup(), vm.engine()));
            return null;
        }
        if (!(new Resolver(vm, Path.of(file)).required(file) instanceof Location.File found)) {
            throw vm.notModelled("a worker whose file is missing");
        }
        ModuleSource source = ModuleSource.read(vm, found.path());
        if (source.format() == ModuleSource.Format.MODULE) {
            return found.path();
        }
        runScript(vm, source);
        return null;
    }

    private static void runScript(Vm vm, ModuleSource entry) {
        Obj module = ModuleObjects.newModule(vm, ".", entry.file(), Value.NULL);
        vm.define(vm.intrinsic(STATE), "main", module);
        CommonJs.evaluate(vm, module, entry);
    }

    /** Links and evaluates the entry as an ES module, and gives the promise of its completion. */
    public static Obj runModule(Vm vm, Obj global) {
        start(vm, global);
        return evaluate(vm, ModuleSource.entry(vm).file());
    }

    /** Links and evaluates a thread's main ES module, and gives the promise of its completion. */
    public static Obj evaluate(Vm vm, Path file) {
        try {
            Obj module = EsModules.entry(vm, file);
            vm.linkModule(module);
            return vm.evaluateModule(module);
        } catch (Thrown thrown) {
            return vm.rejectedPromise(thrown.value());
        }
    }

    public static Obj resolveModule(Vm vm, String referrer, ModuleRequest request) {
        Location location = EsModules.locate(vm, referrer, request.specifier());
        return EsModules.load(vm, location, EsModules.attributes(vm, referrer, location, request));
    }

    public static void importDynamically(Vm vm, String referrer, ModuleRequest request, Obj promise) {
        DynamicImport.start(vm, referrer, request, promise);
    }

    public static void initializeImportMeta(Vm vm, String file, Obj meta) {
        ModuleObjects.fillImportMeta(vm, file, meta);
    }

    /** The CommonJS entry's module object, or undefined if the entry is an ES module. */
    public static Value main(Vm vm) {
        return vm.get(vm.intrinsic(STATE), "main");
    }

    static Obj global(Vm vm) {
        return (Obj) vm.get(vm.intrinsic(STATE), "global");
    }
}
