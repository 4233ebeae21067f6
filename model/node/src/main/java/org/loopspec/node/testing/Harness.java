package org.loopspec.node.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.program.Program;
import org.loopspec.node.modules.BuiltinModules;
import org.loopspec.node.modules.ModuleLoader;
import org.loopspec.runtime.engine.Embedding;

/** Loads the harness's own files, which are CommonJS. Their frames count as the host's. */
public final class Harness {
    /** How the reason begins when {@code node:test} would fail the file, and none of its tests. */
    public static final String FILE_FAILS = "The file fails:";

    private static final List<String> WRAPPER = List.of("exports", "require", "module");
    private static final Intrinsic MODULES = Intrinsic.of("harness.modules", d -> d.inherits(null));
    private static final Native REQUIRE =
            Native.of("require", 1, (vm, args) -> require(vm, args.capturedObject(0), vm.toText(args.get(0))));

    private Harness() {}

    /** Takes the place of the entry: sets up the runner, and starts to load the test file. */
    public static void start(Vm vm, Obj global) {
        ModuleLoader.start(vm, global);
        vm.invoke(require(vm, global, "./main"), "main");
    }

    /** Whether a run was made with the other files of its runner loaded, given what its schedule calls the program. */
    public static boolean loadsSharingFiles(String program) {
        return List.of(program.split("-", -1)).contains(HarnessHost.STANDS_ALONE.name());
    }

    /** The text of a file of the harness, by its name without the extension. */
    public static String source(String name) {
        try (InputStream in = requireNonNull(Harness.class.getResourceAsStream(name + ".js"), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Value require(Vm vm, Obj global, String id) {
        if (!id.startsWith("./")) {
            return BuiltinModules.find(vm, id);
        }
        Obj modules = vm.intrinsic(MODULES);
        if (!vm.has(modules, id)) {
            Obj module = vm.newObject();
            Obj exports = id.equals("./host") ? HarnessHost.create(vm) : vm.newObject();
            vm.define(module, "exports", exports);
            vm.define(modules, id, module);
            if (!id.equals("./host")) {
                Obj body = vm.instantiate(compile(vm, id.substring(2)), global);
                vm.call(body, Value.UNDEFINED, exports, vm.closure(REQUIRE, global), module);
            }
        }
        return vm.get(vm.get(modules, Str.of(id)), "exports");
    }

    private static Program compile(Vm vm, String name) {
        String file = Embedding.HOST_FILE + "loopspec/" + name;
        return Embedding.of(vm)
                .setup()
                .files()
                .compiled(
                        file + vm.engine().version(),
                        () -> Program.functionBody(file, source(name), WRAPPER, vm.engine()));
    }
}
