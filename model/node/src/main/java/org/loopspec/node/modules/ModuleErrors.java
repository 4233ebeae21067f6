package org.loopspec.node.modules;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.errors.NodeErrors;

/** The loader's errors, in Node's words. */
final class ModuleErrors {
    private ModuleErrors() {}

    /** The loader's oldest error, whose name does not show its code. */
    private static Thrown notFound(Vm vm, String message) {
        Obj error = vm.newError(ErrorType.ERROR, message);
        vm.define(error, "code", Str.of("MODULE_NOT_FOUND"));
        return vm.thrown(error);
    }

    static Thrown requireNotFound(Vm vm, String specifier, Obj parent) {
        if (vm.engine().since(20) && specifier.startsWith("node:")) {
            return unknownBuiltin(vm, specifier);
        }
        StringBuilder message = new StringBuilder("Cannot find module '" + specifier + "'");
        if (!vm.engine().since(20)) {
            return notFound(vm, message.toString());
        }
        message.append("\nRequire stack:");
        List<Value> stack = new ArrayList<>();
        for (Value module = parent; module instanceof Obj; module = ModuleObjects.parent(vm, module)) {
            stack.add(vm.get(module, "filename"));
            message.append("\n- ").append(vm.toText(vm.get(module, "filename")));
        }
        Thrown thrown = notFound(vm, message.toString());
        vm.set(thrown.value(), "requireStack", vm.newArray(stack));
        return thrown;
    }

    static Thrown unknownBuiltin(Vm vm, String specifier) {
        return NodeErrors.error(
                vm, ErrorType.ERROR, "ERR_UNKNOWN_BUILTIN_MODULE", "No such built-in module: " + specifier);
    }

    static Thrown importNotFound(Vm vm, Location.File file, Path referrer) {
        return about(vm, file, "ERR_MODULE_NOT_FOUND", "Cannot find module '" + file.path() + "'" + from(referrer));
    }

    static Thrown directoryImport(Vm vm, Location.File file, Path referrer) {
        String problem = "Directory import '" + file.path() + "' is not supported resolving ES modules";
        return about(vm, file, "ERR_UNSUPPORTED_DIR_IMPORT", problem + from(referrer));
    }

    static Thrown packageNotFound(Vm vm, String name, Path referrer) {
        return NodeErrors.error(
                vm, ErrorType.ERROR, "ERR_MODULE_NOT_FOUND", "Cannot find package '" + name + "'" + from(referrer));
    }

    static Thrown importNotDefined(Vm vm, String specifier, @Nullable PackageJson scope, Path referrer) {
        String where = scope == null ? "" : " in package " + scope.file();
        String problem = "Package import specifier \"" + specifier + "\" is not defined" + where;
        return NodeErrors.error(vm, ErrorType.TYPE_ERROR, "ERR_PACKAGE_IMPORT_NOT_DEFINED", problem + from(referrer));
    }

    static Thrown unknownExtension(Vm vm, ModuleSource source) {
        String problem = "Unknown file extension \"" + source.extension() + "\" for " + source.file();
        return NodeErrors.error(vm, ErrorType.TYPE_ERROR, "ERR_UNKNOWN_FILE_EXTENSION", problem);
    }

    static Thrown needsJsonAttribute(Vm vm, Location.File file) {
        boolean renamed = vm.engine().since(22);
        return NodeErrors.error(
                vm,
                ErrorType.TYPE_ERROR,
                renamed ? "ERR_IMPORT_ATTRIBUTE_MISSING" : "ERR_IMPORT_ASSERTION_TYPE_MISSING",
                "Module \"" + file.url() + "\" needs an import attribute of "
                        + (renamed ? "\"type: json\"" : "type \"json\""));
    }

    private static Thrown about(Vm vm, Location.File file, String code, String message) {
        Thrown thrown = NodeErrors.error(vm, ErrorType.ERROR, code, message);
        vm.set(thrown.value(), "url", Str.of(file.url()));
        return thrown;
    }

    private static String from(Path referrer) {
        return " imported from " + referrer;
    }
}
