package org.loopspec.node.modules;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.Refusal;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;

/** The loader as the test harness uses it: it loads the project's files, and stands in for the runner's module. */
public final class HarnessModules {
    /** What a refusal says when a test file is run as a program. */
    public static final String USE_TEST =
            "this is a test file. 'loopspec test' searches each of its tests, and --test NAME picks one";

    private static final List<String> RUNNERS = List.of("node:test", "vitest", "@jest/globals");
    private static final List<String> OTHER_RUNNERS = List.of("tap", "tape", "ava", "uvu", "bun:test", "@hapi/lab");
    private static final Intrinsic PROVIDED = Intrinsic.of("module.provided", d -> d.inherits(null));
    private static final Native CAPTURED = Native.of("", 0, (vm, args) -> args.captured(0));

    private HarnessModules() {}

    /** Makes a specifier give these exports, whatever is installed. */
    public static void provide(Vm vm, String specifier, Value exports) {
        vm.define(vm.intrinsic(PROVIDED), specifier, exports);
    }

    /** The exports that stand in for a module, or null. */
    static @Nullable Obj provided(Vm vm, String specifier) {
        if (specifier.equals(LoopspecModule.NAME)) {
            return vm.intrinsic(LoopspecModule.MODULE);
        }
        Embedding host = Embedding.of(vm);
        if (host.setup().circumstances().tests().isEmpty()) {
            if (RUNNERS.contains(specifier)) {
                throw new Refusal(Refusal.Kind.UNSUPPORTED, USE_TEST, host.place());
            }
            return null;
        }
        if (vm.get(vm.intrinsic(PROVIDED), specifier) instanceof Obj exports) {
            return exports;
        }
        if (RUNNERS.contains(specifier) || OTHER_RUNNERS.contains(specifier)) {
            String what = RUNNERS.contains(specifier)
                    ? "a second test runner, " + specifier + ","
                    : "the runner " + specifier;
            throw new Refusal(Refusal.Kind.UNSUPPORTED, what + " is not modelled", host.place());
        }
        return null;
    }

    /**
     * The exports of a package that the test file can reach, or undefined. With strict installers, only the package
     * {@code owner}, which depends on it, can.
     */
    public static Value find(Vm vm, String specifier, String owner) {
        Path from = ModuleSource.entry(vm).file();
        for (Path modules : SourceFiles.moduleFolders(SourceFiles.folderOf(from))) {
            Path manifest = modules.resolve(owner).resolve("package.json");
            Path real = new SourceFiles(vm).project().contains(manifest) ? new SourceFiles(vm).file(manifest) : null;
            if (real != null) {
                from = real;
                break;
            }
        }
        Path file = new Resolver(vm, from).installed(specifier);
        return file == null ? Value.UNDEFINED : CommonJs.load(vm, file, Value.UNDEFINED);
    }

    /** Runs a file, or a package's main file, and gives its exports. For an ES module it gives a promise of them. */
    public static Value load(Vm vm, String specifier) {
        Path from = Embedding.of(vm).setup().workingFolder().resolve("package.json");
        Resolver resolver = new Resolver(vm, from);
        Location found = resolver.required(specifier);
        Location location = found != null ? found : resolver.existing(resolver.imported(specifier));
        if (!(location instanceof Location.File file)) {
            return Value.UNDEFINED;
        }
        if (ModuleSource.read(vm, file.path()).format() != ModuleSource.Format.MODULE) {
            return CommonJs.load(vm, file.path(), Value.UNDEFINED);
        }
        Obj module = EsModules.record(vm, file);
        vm.linkModule(module);
        return vm.then(vm.evaluateModule(module), vm.closure(CAPTURED, vm.namespace(module)), Value.UNDEFINED);
    }
}
