package org.loopspec.node.modules;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Engine;
import org.loopspec.js.Vm;
import org.loopspec.js.program.Program;
import org.loopspec.js.stop.NotModelled;
import org.loopspec.js.stop.SyntaxFailure;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Setup;

/** The text of one file, and what Node takes it for. */
record ModuleSource(Path file, String text, Setup setup, Engine engine) {
    private static final List<String> WRAPPER = List.of("exports", "require", "module", "__filename", "__dirname");

    /** How a file is evaluated. */
    enum Format {
        COMMONJS,
        MODULE,
        JSON
    }

    static ModuleSource entry(Vm vm) {
        Setup setup = Embedding.of(vm).setup();
        return new ModuleSource(setup.file(), setup.text(), setup, vm.engine());
    }

    static ModuleSource read(Vm vm, Path file) {
        ModuleSource entry = entry(vm);
        return file.equals(entry.file)
                ? entry
                : new ModuleSource(file, new SourceFiles(vm).text(file), entry.setup, entry.engine);
    }

    String extension() {
        String name = file.getFileName().toString();
        return name.lastIndexOf('.') > 0 ? name.substring(name.lastIndexOf('.')) : "";
    }

    /** The extension decides, then the nearest package.json, then the syntax. */
    Format format() {
        return switch (extension()) {
            case ".json" -> Format.JSON;
            case ".cjs", ".cts" -> Format.COMMONJS;
            case ".mjs", ".mts" -> {
                if (!engine.since(20)) {
                    throw new NotModelled("an ES module, which Node 10 cannot load,", start());
                }
                yield Format.MODULE;
            }
            case ".node" -> throw new NotModelled("a native addon", start());
            case ".tsx", ".jsx" -> throw new NotModelled("JSX", start());
            default -> engine.since(20) ? declaredOrDetected() : Format.COMMONJS;
        };
    }

    private org.loopspec.js.Site start() {
        return new org.loopspec.js.Site("", file.toString(), 1, 1);
    }

    /** Whether Node knows that without reading the file. */
    boolean isDeclaredCommonJs() {
        return format() == Format.COMMONJS && (extension().equals(".cjs") || "commonjs".equals(packageType()));
    }

    private @Nullable String packageType() {
        PackageJson scope = PackageJson.around(setup.files(), file);
        return scope == null ? null : scope.text("type");
    }

    private Format declaredOrDetected() {
        String type = packageType();
        if ("module".equals(type)) {
            return Format.MODULE;
        }
        return "commonjs".equals(type) || dialect().becomesCommonJs() ? Format.COMMONJS : detected();
    }

    /** A file that is wrong either way is blamed in the reading that gets further. */
    private Format detected() {
        try {
            compileFunction(withoutTypes());
            return Format.COMMONJS;
        } catch (SyntaxFailure asScript) {
            try {
                asModule(file.toString());
                return Format.MODULE;
            } catch (SyntaxFailure asModule) {
                throw asModule.line() > asScript.line() ? asModule : asScript;
            }
        }
    }

    Dialect dialect() {
        return new Dialect(setup, file);
    }

    Program asFunction() {
        return compileFunction(commonJsText());
    }

    /** A compiled file that is taken for CommonJS may have imports, exports and types, which are translated. */
    String commonJsText() {
        if (!dialect().isCompiled()) {
            return text;
        }
        if (dialect().isTypeScript() && dialect().becomesCommonJs()) {
            return dialect().translate(text, true);
        }
        try {
            String plain = dialect().passedThrough(withoutTypes());
            compileFunction(plain);
            return plain;
        } catch (SyntaxFailure notCommonJs) {
            return dialect().translate(text, true);
        }
    }

    private String withoutTypes() {
        return dialect().isTypeScript() ? dialect().translate(text, false) : text;
    }

    private Program compileFunction(String code) {
        return setup.files()
                .compiled(
                        key("function", file.toString(), code),
                        () -> Program.functionBody(file.toString(), code, WRAPPER, engine));
    }

    Program asModule(String name) {
        String code = dialect().withCommonJsVariables(withoutTypes());
        return setup.files().compiled(key("module", name, code), () -> Program.module(name, code, engine));
    }

    /** The text is part of the key because a program can rewrite a file. */
    private String key(String kind, String name, String code) {
        return String.join("\0", kind, Integer.toString(engine.version()), name, code);
    }
}
