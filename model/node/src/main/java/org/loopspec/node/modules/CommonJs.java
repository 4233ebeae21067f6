package org.loopspec.node.modules;

import java.nio.file.Path;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.json.Json;

/** {@code require} (lib/internal/modules/cjs/loader.js). */
final class CommonJs {
    static final Intrinsic CACHE = Intrinsic.of("require.cache", d -> d.inherits(null));

    private CommonJs() {}

    static Location resolve(Vm vm, Obj parent, Value id) {
        if (!(id instanceof Str specifier) || specifier.length() == 0) {
            throw vm.notModelled("require of something other than a name");
        }
        Location location = new Resolver(vm, Path.of(vm.toText(vm.get(parent, "filename")))).required(specifier.text());
        if (location == null) {
            throw ModuleErrors.requireNotFound(vm, specifier.text(), parent);
        }
        return location;
    }

    static Value require(Vm vm, Obj parent, Value id) {
        Location location = resolve(vm, parent, id);
        return location instanceof Location.Builtin builtin
                ? BuiltinModules.exports(vm, builtin.id())
                : load(vm, ((Location.File) location).path(), parent);
    }

    /** A file's exports. The parent is undefined if the file is imported. */
    static Value load(Vm vm, Path file, Value parent) {
        Value cached = vm.get(vm.intrinsic(CACHE), file.toString());
        if (!cached.isUndefined()) {
            ModuleObjects.adopt(vm, parent, cached);
            return vm.get(cached, "exports");
        }
        Obj module = ModuleObjects.newModule(vm, file.toString(), file, parent);
        ModuleObjects.adopt(vm, parent, module);
        try {
            evaluate(vm, module, ModuleSource.read(vm, file));
        } catch (Thrown thrown) {
            ModuleObjects.disown(vm, parent, module);
            vm.delete(vm.intrinsic(CACHE), file.toString());
            throw thrown;
        }
        return vm.get(module, "exports");
    }

    static void evaluate(Vm vm, Obj module, ModuleSource source) {
        vm.set(vm.intrinsic(CACHE), source.file().toString(), module);
        switch (source.format()) {
            case JSON -> vm.set(module, "exports", parseJson(vm, source));
            case MODULE -> vm.set(module, "exports", EsModules.require(vm, source.file()));
            case COMMONJS -> {
                Value exports = vm.get(module, "exports");
                vm.call(
                        vm.instantiate(source.asFunction(), ModuleLoader.global(vm)),
                        exports,
                        exports,
                        ModuleObjects.newRequire(vm, module),
                        module,
                        vm.get(module, "filename"),
                        Str.of(SourceFiles.folderOf(source.file()).toString()));
            }
        }
        vm.set(module, "loaded", Value.TRUE);
    }

    private static Value parseJson(Vm vm, ModuleSource source) {
        try {
            return Json.parse(vm, source.text());
        } catch (Thrown thrown) {
            String message = vm.toText(vm.get(thrown.value(), "message"));
            vm.set(thrown.value(), "message", Str.of(source.file() + ": " + message));
            throw thrown;
        }
    }
}
