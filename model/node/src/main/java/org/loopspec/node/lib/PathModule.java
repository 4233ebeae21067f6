package org.loopspec.node.lib;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.Validate;

/** The module {@code path}, as it is on POSIX systems (lib/path.js). */
public final class PathModule {
    public static final Intrinsic MODULE = Intrinsic.of("path", PathModule::declare);

    private PathModule() {}

    private static void declare(Declaration d) {
        d.enumerable();
        d.method("resolve", 0, PathModule::resolve);
        ofPath(d, "normalize", PathModule::normalize);
        d.method("isAbsolute", 1, (vm, args) -> Bool.of(path(vm, args).startsWith("/")));
        d.method(
                "join",
                0,
                (vm, args) -> Str.of(normalize(args.list().stream()
                        .map(part -> Validate.string(vm, part, "path"))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining("/")))));
        d.method("relative", 2, PathModule::relative);
        d.method("toNamespacedPath", 1, (vm, args) -> args.get(0));
        ofPath(d, "dirname", PathModule::dirname);
        d.method("basename", 2, PathModule::basename);
        ofPath(d, "extname", path -> extension(base(path)));
        d.method("format", 1, PathModule::format);
        d.method("parse", 1, PathModule::parse);
        d.value("sep", Str.of("/"));
        d.value("delimiter", Str.of(":"));
        d.value("posix", MODULE);
        d.unmodelled("win32", "matchesGlob", "_makeLong");
    }

    private static void ofPath(Declaration d, String name, UnaryOperator<String> function) {
        d.method(name, 1, (vm, args) -> Str.of(function.apply(path(vm, args))));
    }

    private static String path(Vm vm, Args args) {
        return Validate.string(vm, args.get(0), "path");
    }

    /** A path from the root, with no last slash. A relative one starts at the working folder. */
    static String absolute(Vm vm, String path) {
        String whole = path.startsWith("/") ? path : Embedding.of(vm).setup().workingFolder() + "/" + path;
        return "/" + String.join("/", segments(whole));
    }

    private static Value resolve(Vm vm, Args args) {
        String path = "";
        for (int i = args.count() - 1; i >= 0 && !path.startsWith("/"); i--) {
            String part = Validate.string(vm, args.get(i), "paths[" + i + "]");
            path = part.isEmpty() ? path : part + "/" + path;
        }
        return Str.of(absolute(vm, path));
    }

    private static List<String> segments(String path) {
        List<String> kept = new ArrayList<>();
        for (String segment : path.split("/", -1)) {
            boolean up = segment.equals("..");
            if (up && !kept.isEmpty() && !kept.get(kept.size() - 1).equals("..")) {
                kept.remove(kept.size() - 1);
            } else if (up ? !path.startsWith("/") : !segment.isEmpty() && !segment.equals(".")) {
                kept.add(segment);
            }
        }
        return kept;
    }

    private static String normalize(String path) {
        String middle = String.join("/", segments(path));
        if (middle.isEmpty() && path.startsWith("/")) {
            return "/";
        }
        return (path.startsWith("/") ? "/" : "") + (middle.isEmpty() ? "." : middle) + (path.endsWith("/") ? "/" : "");
    }

    private static Value relative(Vm vm, Args args) {
        List<String> from = segments(absolute(vm, Validate.string(vm, args.get(0), "from")));
        List<String> to = segments(absolute(vm, Validate.string(vm, args.get(1), "to")));
        int shared = 0;
        while (shared < Math.min(from.size(), to.size()) && from.get(shared).equals(to.get(shared))) {
            shared++;
        }
        List<String> steps = new ArrayList<>(Collections.nCopies(from.size() - shared, ".."));
        steps.addAll(to.subList(shared, to.size()));
        return Str.of(String.join("/", steps));
    }

    private static String withoutLastSlashes(String path) {
        int end = path.length();
        while (end > 0 && path.charAt(end - 1) == '/') {
            end--;
        }
        return path.substring(0, end);
    }

    /** What comes before the last segment; empty if nothing does. */
    private static String folder(String path) {
        int slash = withoutLastSlashes(path).lastIndexOf('/');
        if (slash > 0) {
            return path.substring(0, slash);
        }
        return path.startsWith("/") ? "/" : "";
    }

    private static String dirname(String path) {
        boolean doubled = path.startsWith("//") && withoutLastSlashes(path).lastIndexOf('/') == 1;
        if (doubled) {
            return "//";
        }
        return folder(path).isEmpty() ? "." : folder(path);
    }

    private static String base(String path) {
        String trimmed = withoutLastSlashes(path);
        return trimmed.substring(trimmed.lastIndexOf('/') + 1);
    }

    private static String extension(String base) {
        int dot = base.lastIndexOf('.');
        return dot <= 0 || base.equals("..") ? "" : base.substring(dot);
    }

    private static Value basename(Vm vm, Args args) {
        String suffix = args.get(1).isUndefined() ? "" : Validate.string(vm, args.get(1), "suffix");
        String path = path(vm, args);
        String base = base(path);
        boolean stripped = base.endsWith(suffix) && (!base.equals(suffix) || path.equals(suffix));
        return Str.of(stripped ? base.substring(0, base.length() - suffix.length()) : base);
    }

    private static Value parse(Vm vm, Args args) {
        String path = path(vm, args);
        String base = base(path);
        Obj parts = vm.newObject();
        vm.define(parts, "root", Str.of(path.startsWith("/") ? "/" : ""));
        vm.define(parts, "dir", Str.of(folder(path)));
        vm.define(parts, "base", Str.of(base));
        vm.define(parts, "ext", Str.of(extension(base)));
        vm.define(
                parts,
                "name",
                Str.of(base.substring(0, base.length() - extension(base).length())));
        return parts;
    }

    private static Value format(Vm vm, Args args) {
        Obj parts = Validate.object(vm, args.get(0), "pathObject");
        UnaryOperator<String> part = name -> vm.toBoolean(vm.get(parts, name))
                ? vm.toText(Plain.TEXT.require(vm, vm.get(parts, name), "path.format"))
                : "";
        String extension = part.apply("ext");
        String dot = extension.isEmpty() || extension.startsWith(".") ? "" : ".";
        String base = part.apply("base").isEmpty() ? part.apply("name") + dot + extension : part.apply("base");
        String folder = part.apply("dir");
        return Str.of(
                folder.isEmpty() || folder.equals(part.apply("root"))
                        ? part.apply("root") + base
                        : folder + "/" + base);
    }
}
