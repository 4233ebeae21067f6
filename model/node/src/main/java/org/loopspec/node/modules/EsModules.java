package org.loopspec.node.modules;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.ModuleRequest;
import org.loopspec.js.promise.Promise;

/** The module map: one record for each file or built-in that has been imported (lib/internal/modules/esm). */
final class EsModules {
    private static final Intrinsic RECORDS = Intrinsic.of("module.records", d -> d.inherits(null));
    private static final List<String> IMPORTABLE = List.of(".js", ".mjs", ".cjs", ".json", ".ts", ".mts", ".cts", "");

    private static final Native BUILTIN =
            Native.of("", 0, (vm, args) -> BuiltinModules.exports(vm, vm.toText(args.captured(0))));
    private static final Native FILE =
            Native.of("", 0, (vm, args) -> CommonJs.load(vm, Path.of(vm.toText(args.captured(0))), Value.UNDEFINED));

    private EsModules() {}

    static Location locate(Vm vm, String referrer, String specifier) {
        Resolver resolver = new Resolver(vm, Location.File.named(referrer).path());
        return resolver.existing(resolver.imported(specifier));
    }

    /** An import's attributes. A compiler supplies the one that JSON needs. */
    static Map<String, String> attributes(Vm vm, String referrer, Location location, ModuleRequest request) {
        boolean isImplied = location.name().endsWith(".json")
                && new Dialect(
                                ModuleSource.entry(vm).setup(),
                                Location.File.named(referrer).path())
                        .isCompiled();
        return isImplied ? Map.of("type", "json") : request.attributes();
    }

    static Obj entry(Vm vm, Path file) {
        return record(vm, new Location.File(file, ""));
    }

    static boolean isLoaded(Vm vm, Location location) {
        return vm.has(vm.intrinsic(RECORDS), location.name());
    }

    /** The static imports of a module. */
    static List<ModuleRequest> requests(Vm vm, Location location) {
        if (location instanceof Location.File file) {
            ModuleSource source = ModuleSource.read(vm, file.path());
            if (source.format() == ModuleSource.Format.MODULE) {
                return source.asModule(file.name()).requests();
            }
        }
        return List.of();
    }

    /** The record of a module, if the import's attributes fit it. */
    static Obj load(Vm vm, Location location, Map<String, String> attributes) {
        Map<String, String> fitting = Map.of();
        if (location instanceof Location.File file) {
            ModuleSource source = ModuleSource.read(vm, file.path());
            if (source.format() == ModuleSource.Format.JSON) {
                if (attributes.isEmpty()) {
                    throw ModuleErrors.needsJsonAttribute(vm, file);
                }
                fitting = Map.of("type", "json");
            } else if (!IMPORTABLE.contains(source.extension())) {
                throw ModuleErrors.unknownExtension(vm, source);
            }
        }
        if (!attributes.equals(fitting)) {
            throw vm.notModelled("importing " + location.name() + " with " + attributes);
        }
        return record(vm, location);
    }

    static Obj record(Vm vm, Location location) {
        if (vm.get(vm.intrinsic(RECORDS), location.name()) instanceof Obj known) {
            return known;
        }
        Obj module = location instanceof Location.Builtin builtin
                ? ofBuiltin(vm, builtin)
                : ofFile(vm, (Location.File) location);
        vm.define(vm.intrinsic(RECORDS), location.name(), module);
        return module;
    }

    private static Obj ofBuiltin(Vm vm, Location.Builtin builtin) {
        List<String> names = new ArrayList<>();
        for (Str key : vm.enumerableKeys(BuiltinModules.exports(vm, builtin.id()))) {
            names.add(key.text());
        }
        return vm.syntheticModule(builtin.name(), names, vm.closure(BUILTIN, Str.of(builtin.id())));
    }

    private static Obj ofFile(Vm vm, Location.File file) {
        ModuleSource source = ModuleSource.read(vm, file.path());
        if (source.format() == ModuleSource.Format.MODULE) {
            return vm.newModule(source.asModule(file.name()), ModuleLoader.global(vm));
        }
        List<String> names = source.format() == ModuleSource.Format.JSON ? List.of() : CommonJsExports.of(vm, source);
        return vm.syntheticModule(
                file.name(), names, vm.closure(FILE, Str.of(file.path().toString())));
    }

    /** What {@code require} gives for an ES module: loadESMFromCJS in lib/internal/modules/cjs/loader.js. */
    static Value require(Vm vm, Path path) {
        Location.File file = new Location.File(path, "");
        Obj namespace = evaluateNow(vm, record(vm, file));
        if (vm.has(namespace, "module.exports")) {
            return vm.get(namespace, "module.exports");
        }
        if (!vm.has(namespace, "default") || vm.has(namespace, "__esModule")) {
            return namespace;
        }
        String from = " from \"" + file.url() + "\";";
        String facade = "export *" + from + "export { default }" + from + "export const __esModule = true;";
        ModuleSource source =
                new ModuleSource(path, facade, ModuleSource.entry(vm).setup(), vm.engine());
        return evaluateNow(vm, vm.newModule(source.asModule(file.url() + "?require"), ModuleLoader.global(vm)));
    }

    private static Obj evaluateNow(Vm vm, Obj module) {
        vm.linkModule(module);
        Obj completion = vm.evaluateModule(module);
        vm.markHandled(completion);
        Promise outcome = vm.require(completion, Promise.class);
        return switch (outcome.state()) {
            case FULFILLED -> vm.namespace(module);
            case REJECTED -> throw vm.thrown(outcome.result());
            case PENDING -> throw vm.notModelled("require of an ES module with top-level await, or in a cycle,");
        };
    }
}
