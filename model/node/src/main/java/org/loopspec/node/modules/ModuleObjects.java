package org.loopspec.node.modules;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** What a program sees of the loader: {@code module}, {@code require}, {@code import.meta} and {@code node:module}. */
final class ModuleObjects {
    static final Intrinsic MODULE = Intrinsic.of("Module", ModuleObjects::declareModule);

    private static final Intrinsic PROTOTYPE = Intrinsic.of("Module.prototype", ModuleObjects::declarePrototype);
    private static final Intrinsic EXTENSIONS = Intrinsic.of("require.extensions", d -> {
        d.inherits(null);
        d.enumerable();
        d.unmodelledSetters(".js", ".json", ".node");
    });
    private static final Symbol PARENT = Symbol.hidden("module.parent");

    private static final Native REQUIRE =
            Native.of("require", 1, (vm, args) -> CommonJs.require(vm, args.capturedObject(0), args.get(0)));
    private static final Native RESOLVE = Native.of("resolve", 2, (vm, args) -> {
        if (!args.get(1).isUndefined()) {
            throw vm.notModelled("require.resolve with options");
        }
        Location location = CommonJs.resolve(vm, args.capturedObject(0), args.get(0));
        return location instanceof Location.Builtin ? args.get(0) : Str.of(location.name());
    });
    private static final Native PATHS = Native.of("paths", 1, (vm, args) -> {
        throw vm.notModelled("require.resolve.paths");
    });
    private static final Native META_RESOLVE = Native.of("resolve", 1, (vm, args) -> {
        Location location = new Resolver(vm, Path.of(vm.toText(args.captured(0)))).imported(vm.toText(args.get(0)));
        return Str.of(location instanceof Location.File file ? file.url() : location.name());
    });

    private ModuleObjects() {}

    private static void declareModule(Declaration d) {
        d.constructor("Module", 0, PROTOTYPE, (vm, args) -> {
            throw vm.notModelled("new Module()");
        });
        d.enumerable();
        d.value("Module", MODULE);
        d.value("_cache", CommonJs.CACHE);
        d.method("createRequire", 1, ModuleObjects::createRequire).since(12);
        d.method(
                        "isBuiltin",
                        1,
                        (vm, args) -> Bool.of(BuiltinModules.nameOf(vm.toText(args.get(0)), vm.engine()) != null))
                .since(18);
        d.unmodelledSetters("_load", "_resolveFilename", "_extensions", "_findPath", "wrap", "wrapper");
        d.unmodelled(
                "builtinModules",
                "globalPaths",
                "register",
                "registerHooks",
                "runMain",
                "syncBuiltinESMExports",
                "findSourceMap",
                "SourceMap",
                "findPackageJSON",
                "enableCompileCache",
                "flushCompileCache",
                "getCompileCacheDir",
                "stripTypeScriptTypes",
                "getSourceMapsSupport",
                "setSourceMapsSupport",
                "constants",
                "createRequireFromPath",
                "_pathCache",
                "_nodeModulePaths",
                "_resolveLookupPaths",
                "_initPaths",
                "_preloadModules");
    }

    private static void declarePrototype(Declaration d) {
        d.instancesOf(MODULE);
        d.getter("parent", (vm, args) -> parent(vm, args.thisValue()));
        d.value("isPreloading", Value.FALSE).since(14);
        d.method("require", 1, (vm, args) -> CommonJs.require(vm, vm.toObject(args.thisValue()), args.get(0)));
        d.unmodelledSetters("load", "_compile");
    }

    static Obj newModule(Vm vm, String id, Path file, Value parent) {
        Obj module = vm.newObject(PROTOTYPE, null);
        vm.define(module, PARENT, parent);
        vm.define(module, "id", Str.of(id));
        if (vm.engine().since(12)) {
            vm.define(module, "path", Str.of(SourceFiles.folderOf(file).toString()));
        }
        vm.define(module, "exports", vm.newObject());
        vm.define(module, "filename", Str.of(file.toString()));
        vm.define(module, "loaded", Value.FALSE);
        vm.define(module, "children", vm.newArray());
        Obj paths = vm.newArray();
        for (Path folder : SourceFiles.moduleFolders(SourceFiles.folderOf(file))) {
            vm.append(paths, Str.of(folder.toString()));
        }
        vm.define(module, "paths", paths);
        return module;
    }

    static Value parent(Vm vm, Value module) {
        return vm.peekData(module, PARENT);
    }

    static void adopt(Vm vm, Value parent, Value child) {
        if (parent instanceof Obj
                && vm.get(parent, "children") instanceof Obj children
                && !List.of(vm.elementsOf(children)).contains(child)) {
            vm.set(children, vm.lengthOf(children), child);
        }
    }

    static void disown(Vm vm, Value parent, Value child) {
        if (parent instanceof Obj && vm.get(parent, "children") instanceof Obj children) {
            List<Value> others = new ArrayList<>(List.of(vm.elementsOf(children)));
            others.remove(child);
            vm.set(parent, "children", vm.newArray(others));
        }
    }

    static Obj newRequire(Vm vm, Obj module) {
        Obj require = vm.closure(REQUIRE, module);
        Obj resolve = vm.closure(RESOLVE, module);
        vm.define(resolve, "paths", vm.closure(PATHS));
        vm.define(require, "resolve", resolve);
        vm.define(require, "main", ModuleLoader.main(vm));
        vm.define(require, "extensions", vm.intrinsic(EXTENSIONS));
        vm.define(require, "cache", vm.intrinsic(CommonJs.CACHE));
        return require;
    }

    private static Value createRequire(Vm vm, Args args) {
        String name = vm.toText(args.get(0));
        if (!name.startsWith("/") && !name.startsWith("file:")) {
            throw vm.notModelled("createRequire of something other than an absolute path or a file URL");
        }
        Path file = Location.File.named(name.endsWith("/") ? name + "noop.js" : name)
                .path();
        return newRequire(vm, newModule(vm, file.toString(), file, Value.UNDEFINED));
    }

    static void fillImportMeta(Vm vm, String name, Obj meta) {
        Location.File file = Location.File.named(name);
        Str path = Str.of(file.path().toString());
        vm.define(meta, "dirname", Str.of(SourceFiles.folderOf(file.path()).toString()));
        vm.define(meta, "filename", path);
        if (vm.engine().since(22)) {
            vm.define(
                    meta,
                    "main",
                    Bool.of(name.equals(ModuleSource.entry(vm).file().toString())));
        }
        vm.define(meta, "resolve", vm.closure(META_RESOLVE, path));
        vm.define(meta, "url", Str.of(file.url()));
    }
}
