package org.loopspec.node.modules;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Vm;

/** Finds what a specifier names, for {@code require} (doc/api/modules.md) and for {@code import} (doc/api/esm.md). */
final class Resolver {
    private static final List<String> EXTENSIONS = List.of(".js", ".json", ".node");

    private final Vm vm;
    private final SourceFiles files;
    private final Path referrer;
    private final Path folder;

    Resolver(Vm vm, Path referrer) {
        this.vm = vm;
        this.files = new SourceFiles(vm);
        this.referrer = referrer;
        this.folder = SourceFiles.folderOf(referrer);
    }

    /** What {@code require} would load, or null if it finds nothing. */
    @Nullable
    Location required(String specifier) {
        String builtin = builtin(specifier);
        if (builtin != null) {
            return new Location.Builtin(builtin);
        }
        if (specifier.indexOf('\0') >= 0) {
            return null;
        }
        if (isPath(specifier)) {
            return located(guess(folder, specifier));
        }
        Location aliased = aliased(specifier);
        if (aliased != null) {
            return aliased;
        }
        Location mapped = vm.engine().since(20) ? withinScope(specifier, "require") : null;
        if (mapped != null) {
            return mapped instanceof Location.File file ? located(files.file(file.path())) : mapped;
        }
        String name = packageName(specifier);
        for (Path modules : SourceFiles.moduleFolders(folder)) {
            if (files.lacks(modules.resolve(name))
                    && files.lacks(modules.resolve(specifier + ".js"))
                    && files.lacks(modules.resolve(specifier + ".json"))) {
                continue;
            }
            Path exported = vm.engine().since(20) ? exported(modules.resolve(name), specifier, "require") : null;
            Path found = exported == null ? guess(modules, specifier) : files.file(exported);
            if (found != null || exported != null) {
                return located(found);
            }
        }
        return null;
    }

    private @Nullable String builtin(String specifier) {
        return HarnessModules.provided(vm, specifier) != null
                ? specifier
                : BuiltinModules.nameOf(specifier, vm.engine());
    }

    /** The file of an installed package, or null if no such package is. */
    @Nullable
    Path installed(String specifier) {
        for (Path modules : SourceFiles.moduleFolders(folder)) {
            Path root = modules.resolve(packageName(specifier));
            if (files.project().contains(root) && files.isFolder(root)) {
                return required(specifier) instanceof Location.File file ? file.path() : null;
            }
        }
        return null;
    }

    /** ESM_RESOLVE, short of asking whether the file is there. */
    Location imported(String specifier) {
        if (isPath(specifier) || specifier.startsWith("file:")) {
            return FileUrls.resolve(folder, specifier);
        }
        Location aliased = builtin(specifier) == null ? aliased(specifier) : null;
        return aliased != null ? aliased : packaged(specifier, "import");
    }

    private @Nullable Location aliased(String specifier) {
        for (String target : new Dialect(ModuleSource.entry(vm).setup(), referrer).aliasesOf(specifier)) {
            boolean isInProject = target.indexOf('\0') < 0
                    && files.project().contains(Path.of(target).normalize());
            Path file = isInProject ? guess(folder, target) : null;
            if (file != null) {
                return located(file);
            }
        }
        return null;
    }

    /** The same place with links followed, or Node's error. */
    Location existing(Location location) {
        if (!(location instanceof Location.File file)) {
            return location;
        }
        Path real = files.file(file.path());
        real = real == null ? compiledFrom(file.path()) : real;
        if (real == null) {
            throw files.isFolder(file.path())
                    ? ModuleErrors.directoryImport(vm, file, referrer)
                    : ModuleErrors.importNotFound(vm, file, referrer);
        }
        return new Location.File(real, file.suffix());
    }

    /** PACKAGE_RESOLVE. */
    private Location packaged(String specifier, String condition) {
        String builtin = builtin(specifier);
        if (builtin != null) {
            return new Location.Builtin(builtin);
        }
        if (specifier.startsWith("node:")) {
            throw ModuleErrors.unknownBuiltin(vm, specifier);
        }
        if (specifier.isEmpty() || specifier.indexOf(':') >= 0 || specifier.indexOf('\0') >= 0) {
            throw vm.notModelled("importing the URL '" + specifier + "'");
        }
        Location mapped = withinScope(specifier, condition);
        if (mapped != null) {
            return mapped;
        }
        String name = packageName(specifier);
        for (Path modules : SourceFiles.moduleFolders(folder)) {
            Path root = modules.resolve(name);
            if (!files.lacks(root) && files.isFolder(root)) {
                Path target = exported(root, specifier, condition);
                if (target == null && name.equals(specifier)) {
                    target = main(root);
                }
                return new Location.File(
                        target == null ? modules.resolve(specifier).normalize() : target, "");
            }
        }
        throw ModuleErrors.packageNotFound(vm, name, referrer);
    }

    /** A "#name", or the referrer's own package by its name. */
    private @Nullable Location withinScope(String specifier, String condition) {
        PackageJson scope = PackageJson.around(files.project(), referrer);
        if (specifier.startsWith("#")) {
            PackageMaps maps = scope == null ? null : new PackageMaps(vm, scope, condition, referrer);
            String target = maps == null ? null : maps.imported(specifier);
            if (maps != null && target != null) {
                return isPath(target) || target.startsWith("#")
                        ? new Location.File(maps.inside(target), "")
                        : new Resolver(vm, maps.scope().file()).packaged(target, condition);
            }
            if (condition.equals("import") || (scope != null && scope.field("imports") != null)) {
                throw ModuleErrors.importNotDefined(vm, specifier, scope, referrer);
            }
        }
        return scope != null && packageName(specifier).equals(scope.text("name"))
                ? located(exported(scope.folder(), specifier, condition))
                : null;
    }

    /** The target in the package's exports, or null if it has none. */
    private @Nullable Path exported(Path root, String specifier, String condition) {
        PackageJson json = PackageJson.in(files.project(), root);
        PackageJson.Field exports = json == null ? null : json.field("exports");
        if (json == null || exports == null) {
            return null;
        }
        String subpath = "." + specifier.substring(packageName(specifier).length());
        return new PackageMaps(vm, json, condition, referrer).exported(exports, subpath);
    }

    /** LOAD_AS_FILE, then LOAD_AS_DIRECTORY. */
    private @Nullable Path guess(Path base, String specifier) {
        Path path = base.resolve(specifier).normalize();
        String last = specifier.substring(specifier.lastIndexOf('/') + 1);
        Path file = last.isEmpty() || last.equals(".") || last.equals("..") ? null : withExtension(path);
        file = file == null && files.isFolder(path) ? main(path) : file;
        return file == null ? compiledFrom(path) : file;
    }

    /** The file that a compiler would find for a path that names none. */
    private @Nullable Path compiledFrom(Path path) {
        for (Path alternative : new Dialect(ModuleSource.entry(vm).setup(), referrer).alternativesTo(path)) {
            Path file = files.file(alternative);
            if (file != null) {
                return file;
            }
        }
        return null;
    }

    private @Nullable Path withExtension(Path path) {
        Path file = files.file(path);
        for (int i = 0; file == null && !path.equals(files.project().root()) && i < EXTENSIONS.size(); i++) {
            file = files.file(Path.of(path + EXTENSIONS.get(i)));
        }
        return file;
    }

    private @Nullable Path main(Path root) {
        PackageJson json = PackageJson.in(files.project(), root);
        String main = json == null ? null : json.text("main");
        for (String candidate : main == null ? List.of("index") : List.of(main, main + "/index", "index")) {
            Path file = withExtension(root.resolve("./" + candidate).normalize());
            if (file != null) {
                return file;
            }
        }
        return null;
    }

    private static @Nullable Location located(@Nullable Path file) {
        return file == null ? null : new Location.File(file, "");
    }

    private static boolean isPath(String specifier) {
        String rooted = specifier + "/";
        return specifier.startsWith("/") || rooted.startsWith("./") || rooted.startsWith("../");
    }

    private static String packageName(String specifier) {
        int slash = specifier.indexOf('/', specifier.startsWith("@") ? specifier.indexOf('/') + 1 : 0);
        return slash < 0 ? specifier : specifier.substring(0, slash);
    }
}
