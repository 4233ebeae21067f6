package org.loopspec.node.modules;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Vm;
import org.loopspec.js.stop.NotModelled;
import org.loopspec.node.modules.PackageJson.Field;
import org.loopspec.runtime.errors.NodeErrors;

/**
 * The {@code exports} and {@code imports} of a package (Node's doc/api/esm.md, "Resolution Algorithm Specification").
 *
 * @param condition "import" or "require"
 * @param referrer the file that asks
 */
record PackageMaps(Vm vm, PackageJson scope, String condition, Path referrer) {
    /** PACKAGE_EXPORTS_RESOLVE, for a subpath that is "." or begins with "./". */
    Path exported(Field exports, String subpath) {
        Map<String, Field> subpaths = exports instanceof Field.Mapping mapping && hasSubpaths(mapping)
                ? mapping.fields()
                : Map.of(".", exports);
        if (match(subpaths, subpath) instanceof Field.Text target) {
            return inside(target.text());
        }
        String problem = subpath.equals(".")
                ? "No \"exports\" main defined in "
                : "Package subpath '" + subpath + "' is not defined by \"exports\" in ";
        String importer = condition.equals("import") ? " imported from " + referrer : "";
        throw NodeErrors.error(vm, ErrorType.ERROR, "ERR_PACKAGE_PATH_NOT_EXPORTED", problem + scope.file() + importer);
    }

    /** PACKAGE_IMPORTS_RESOLVE, up to the target, which is relative to the package or names another. */
    @Nullable
    String imported(String specifier) {
        return scope.field("imports") instanceof Field.Mapping imports
                        && match(imports.fields(), specifier) instanceof Field.Text target
                ? target.text()
                : null;
    }

    Path inside(String target) {
        String path = "/" + target.substring(Math.min(2, target.length())) + "/";
        if (!target.startsWith("./")
                || path.contains("/../")
                || path.contains("/./")
                || path.contains("/node_modules/")) {
            throw invalid(target);
        }
        return scope.folder().resolve(target).normalize();
    }

    private NotModelled invalid(String target) {
        return vm.notModelled("the invalid target '" + target + "' in " + scope.file());
    }

    private static boolean hasSubpaths(Field.Mapping exports) {
        return exports.fields().isEmpty()
                || exports.fields().keySet().iterator().next().startsWith(".");
    }

    /** PACKAGE_IMPORTS_EXPORTS_RESOLVE: an exact key, else the pattern with the longest prefix, then suffix. */
    private @Nullable Field match(Map<String, Field> targets, String request) {
        Field exact = targets.get(request);
        if (exact != null && !request.contains("*")) {
            return choose(exact);
        }
        String best = "";
        for (String key : targets.keySet()) {
            int star = key.indexOf('*');
            boolean fits = star >= 0
                    && star == key.lastIndexOf('*')
                    && request.length() >= key.length()
                    && request.startsWith(key.substring(0, star))
                    && request.endsWith(key.substring(star + 1));
            if (fits && (star > best.indexOf('*') || (star == best.indexOf('*') && key.length() > best.length()))) {
                best = key;
            }
        }
        Field pattern = targets.get(best);
        if (best.isEmpty() || pattern == null || !(choose(pattern) instanceof Field.Text target)) {
            return null;
        }
        int star = best.indexOf('*');
        return new Field.Text(
                target.text().replace("*", request.substring(star, request.length() - best.length() + star + 1)));
    }

    /** PACKAGE_TARGET_RESOLVE: a text, an exclusion, or null if no condition applies. */
    private @Nullable Field choose(Field target) {
        if (target instanceof Field.Invalid invalid) {
            throw invalid(invalid.text());
        }
        if (target instanceof Field.Mapping conditions) {
            for (Map.Entry<String, Field> branch : conditions.fields().entrySet()) {
                Field chosen = applies(branch.getKey()) ? choose(branch.getValue()) : null;
                if (chosen != null) {
                    return chosen;
                }
            }
            return null;
        }
        if (target instanceof Field.Fallbacks fallbacks) {
            for (Field fallback : fallbacks.fields()) {
                if (choose(fallback) instanceof Field.Text chosen) {
                    return chosen;
                }
            }
            return null;
        }
        return target;
    }

    private boolean applies(String key) {
        return switch (key) {
            case "default", "node", "node-addons", "module-sync" -> true;
            default -> key.equals(condition);
        };
    }
}
