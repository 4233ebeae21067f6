package org.loopspec.node.modules;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.loopspec.node.typescript.Sucrase;
import org.loopspec.node.typescript.Sucrase.Transform;
import org.loopspec.runtime.engine.Setup;
import org.loopspec.runtime.engine.TestSetup;
import org.loopspec.runtime.engine.TestSetup.Flag;

/** What a file may have that Node does not take as it is: TypeScript, and what a test runner's compiler allows. */
record Dialect(Setup setup, Path file) {
    /** A compiled import names the output, such as {@code pool.js} for {@code pool.ts}, or leaves the extension out. */
    private static final List<String> GUESSES =
            List.of(".ts", ".js", ".mts", ".mjs", ".json", "/index.ts", "/index.js");

    boolean isTypeScript() {
        String name = file.toString();
        return name.endsWith(".ts") || name.endsWith(".mts") || name.endsWith(".cts");
    }

    /** Whether a compiler reads the file first, which finds imports more freely than Node. */
    boolean isCompiled() {
        return isTypeScript() || has(Flag.COMPILED);
    }

    /** Whether imports and exports become CommonJS, unless the file is declared to be an ES module. */
    boolean becomesCommonJs() {
        return has(Flag.TO_COMMONJS);
    }

    /** Test runners compile the project's own files only. */
    private boolean has(Flag flag) {
        TestSetup tests = setup.circumstances().tests().orElse(null);
        return tests != null && tests.flags().contains(flag) && !file.toString().contains("node_modules");
    }

    /** The files that a path which this file imports may stand for, when there is none at the path itself. */
    List<Path> alternativesTo(Path path) {
        List<Path> paths = new ArrayList<>();
        if (isCompiled()) {
            paths.add(Path.of(path.toString().replaceFirst("\\.([cm]?)js$", ".$1ts")));
            GUESSES.forEach(guess -> paths.add(Path.of(path + guess)));
            paths.removeIf(guess -> !setup.files().contains(guess));
        }
        return paths;
    }

    /** The paths that a test project's aliases give for a specifier. A whole name wins, and then the longest prefix. */
    List<String> aliasesOf(String specifier) {
        TestSetup tests = setup.circumstances().tests().orElse(null);
        if (tests == null || !isCompiled() || file.toString().contains("node_modules")) {
            return List.of();
        }
        List<String> targets = tests.aliases().get(specifier);
        if (targets != null) {
            return targets;
        }
        targets = List.of();
        int longest = -1;
        for (Map.Entry<String, List<String>> alias : tests.aliases().entrySet()) {
            int star = alias.getKey().indexOf('*');
            String suffix = alias.getKey().substring(star + 1);
            if (star > longest
                    && specifier.regionMatches(0, alias.getKey(), 0, star)
                    && specifier.substring(star).endsWith(suffix)) {
                String middle = specifier.substring(star, specifier.length() - suffix.length());
                targets = alias.getValue().stream()
                        .map(target -> target.replace("*", middle))
                        .toList();
                longest = star;
            }
        }
        return targets;
    }

    /** The file as plain JavaScript, line for line, with its imports and exports kept or turned into CommonJS. */
    String translate(String text, boolean toCommonJs) {
        Set<Transform> transforms = EnumSet.of(isTypeScript() ? Transform.TYPESCRIPT : Transform.FLOW);
        if (toCommonJs) {
            transforms.add(Transform.COMMONJS);
        }
        if (isTypeScript() && has(Flag.LEGACY_INTEROP)) {
            transforms.add(Transform.LEGACY_INTEROP);
        }
        if (isTypeScript() && has(Flag.ASSIGNED_FIELDS)) {
            transforms.add(Transform.ASSIGNED_FIELDS);
        }
        return setup.files().translated(transforms + text, () -> Sucrase.translate(file.toString(), text, transforms));
    }

    /** A file that is CommonJS already, as the compiler leaves it. */
    String passedThrough(String text) {
        return has(Flag.STRICT) && !text.startsWith("#!") ? "'use strict'; " + text : text;
    }

    /** Vitest gives an ES module the variables of CommonJS too. They are declared in front of its first line. */
    String withCommonJsVariables(String text) {
        if (!has(Flag.COMMONJS_VARIABLES) || text.startsWith("#!")) {
            return text;
        }
        return declaration(text, "__dirname", "import.meta.dirname")
                + declaration(text, "__filename", "import.meta.filename")
                + declaration(text, "require", "process.getBuiltinModule('module').createRequire(import.meta.url)")
                + text;
    }

    private static String declaration(String text, String name, String value) {
        Pattern own = Pattern.compile("\\b(const|let|var|function|as)\\s+" + name + "\\b");
        return text.contains(name) && !own.matcher(text).find() ? "const " + name + " = " + value + "; " : "";
    }
}
