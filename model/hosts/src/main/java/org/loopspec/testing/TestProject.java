package org.loopspec.testing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.loopspec.runtime.engine.TestSetup;
import org.loopspec.runtime.engine.TestSetup.Flag;
import org.loopspec.runtime.engine.TestSetup.Runner;

/** How a package runs its tests, as its package.json and its runner's configuration say. */
public final class TestProject {
    private static final Map<String, Runner> MODULES = Map.of(
            "node:test", Runner.NODE, "mocha", Runner.MOCHA, "@jest/globals", Runner.JEST, "vitest", Runner.VITEST);
    private static final Pattern IMPORT = Pattern.compile(
            "(?m)^(?!\\s*(?://|\\*|import type)).*(?:from|require\\s*\\()\\s*['\"](node:test|mocha|@jest/globals|vitest)['\"]");
    private static final Pattern JEST_WORDS = Pattern.compile(
            "\\b(?:jest\\.|beforeAll\\(|afterAll\\(|test\\.each|expect\\(.*\\)\\s*\\.(?:to[A-Z]|resolves|rejects))");

    /** The packages that make a runner compile its files. The model compiles them itself. */
    private static final Pattern COMPILER = Pattern.compile(
            "(?:ts-node|tsx|@babel/register|babel-register|babel-core|esm|sucrase|@swc(?:-node)?/register|esbuild-register|jiti)(?:/.*)?");

    private static final Pattern NEEDLESS = Pattern.compile("source-map-support.*|mocha-clean.*|tsconfig-paths/.*");

    /** Settings that change what a test meets, and that are not followed. */
    private static final List<String> UNFOLLOWED = List.of(
            "moduleNameMapper",
            "alias",
            "globalSetup",
            "automock",
            "fakeTimers",
            "timers",
            "globals",
            "define",
            "env",
            "projects",
            "workspace",
            "plugins");

    private final Path folder;
    private final Config manifest;
    private final Optional<TestScript> script;

    private @Nullable MochaFiles mochaFiles;
    private @Nullable Map<String, List<String>> aliases;

    /** Mocha runs all its files in one process, so one without tests sets things up for the rest. */
    private record MochaFiles(List<Path> helpers, List<Path> tests) {}

    /** The package in this folder, which need not have a package.json. */
    public TestProject(Path folder) {
        this.folder = folder;
        this.manifest = Config.in(folder, Stream.of("package.json"));
        this.script = TestScript.among(manifest.section("scripts").strings(), folder);
    }

    public Path folder() {
        return folder;
    }

    /** The runner that the package's scripts call, else one that it depends on. */
    Optional<Runner> runner() {
        Config packages = manifest.section("devDependencies").plus(manifest.section("dependencies"));
        return script.map(TestScript::runner)
                .or(() -> Stream.of(Runner.VITEST, Runner.JEST, Runner.MOCHA)
                        .filter(runner -> packages.has(runner.name().toLowerCase(java.util.Locale.ROOT)))
                        .findFirst());
    }

    /** The runner that a file imports; else the package's, if that has globals; else the one whose globals it uses. */
    private Runner runnerOf(String text) {
        Matcher imported = IMPORT.matcher(text);
        if (imported.find()) {
            return java.util.Objects.requireNonNull(MODULES.get(imported.group(1)));
        }
        return runner().orElse(JEST_WORDS.matcher(text).find() ? Runner.JEST : Runner.MOCHA);
    }

    Config config(Runner runner) {
        return switch (runner) {
            case NODE -> new Config("");
            case MOCHA ->
                file(".mocharc", "cjs", "js", "yaml", "yml", "jsonc", "json").plus(manifest.section("mocha"));
            case JEST -> file("jest.config", "js", "ts", "mjs", "cjs", "json").plus(manifest.section("jest"));
            case VITEST -> {
                Config own = file("vitest.config", "ts", "mts", "js", "mjs");
                yield (own.text().isEmpty() ? file("vite.config", "ts", "mts", "js", "mjs") : own)
                        .without("coverage")
                        .without("typecheck");
            }
        };
    }

    private Config file(String stem, String... extensions) {
        return Config.in(folder, Stream.of(extensions).map(extension -> stem + "." + extension));
    }

    /** The values of an option of the runner, from its command and then from its configuration. */
    List<String> option(Runner runner, String... names) {
        List<String> values = new ArrayList<>();
        for (String name : names) {
            script.filter(command -> command.runner() == runner)
                    .ifPresent(command -> values.addAll(command.option(name)));
            values.addAll(config(runner).texts(name));
        }
        values.replaceAll(value -> value.replace("<rootDir>/", "./"));
        return values;
    }

    /** How a file with this text is run. The given setup files are loaded after the project's own. */
    public TestSetup setup(String text, List<String> moreSetupFiles) {
        Runner runner = runnerOf(text);
        List<String> loaded =
                option(runner, "require", "r", "import", "loader", "file", "setupFiles", "setupFilesAfterEnv");
        loaded.replaceAll(
                name -> isFile(name) ? folder.resolve(name).normalize().toString() : name);
        if (runner == Runner.MOCHA) {
            mochaFiles().helpers().forEach(helper -> loaded.add(helper.toString()));
        }
        loaded.addAll(moreSetupFiles);
        boolean compiles = loaded.removeIf(COMPILER.asMatchPredicate())
                || script.filter(TestScript::compiles).isPresent();
        loaded.removeIf(NEEDLESS.asMatchPredicate());
        OptionalLong timeout = Config.millis(option(
                runner,
                runner == Runner.MOCHA ? new String[] {"timeout", "t"} : new String[] {"testTimeout", "test-timeout"}));
        return new TestSetup(
                runner,
                folder,
                List.copyOf(loaded),
                runner == Runner.MOCHA ? mochaFiles().tests() : List.of(),
                timeout,
                aliases(),
                flags(runner, compiles || runner == Runner.JEST));
    }

    private synchronized Map<String, List<String>> aliases() {
        aliases = aliases == null ? PathAliases.in(folder) : aliases;
        return aliases;
    }

    private synchronized MochaFiles mochaFiles() {
        if (mochaFiles == null) {
            TestFiles files = new TestFiles(this);
            boolean isOwn = runner().equals(Optional.of(Runner.MOCHA));
            mochaFiles = new MochaFiles(isOwn ? files.helpers() : List.of(), isOwn ? files.all() : List.of());
        }
        return mochaFiles;
    }

    private boolean isFile(String name) {
        return Stream.of("", ".js", ".ts").anyMatch(extension -> Files.isRegularFile(folder.resolve(name + extension)));
    }

    private Set<Flag> flags(Runner runner, boolean toCommonJs) {
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        Config config = config(runner);
        Map.of(
                        "clearMocks",
                        Flag.CLEAR_MOCKS,
                        "resetMocks",
                        Flag.RESET_MOCKS,
                        "mockReset",
                        Flag.RESET_MOCKS,
                        "restoreMocks",
                        Flag.RESTORE_MOCKS)
                .forEach((key, flag) -> {
                    if (config.is(key, "true")) {
                        flags.add(flag);
                    }
                });
        if (script.filter(command -> command.has("test-only") || command.has("only"))
                .isPresent()) {
            flags.add(Flag.ONLY);
        }
        if (script.filter(command -> command.has("test-force-exit")).isPresent()) {
            flags.add(Flag.FORCE_EXIT);
        }
        if (runner == Runner.VITEST) {
            flags.addAll(List.of(Flag.COMPILED, Flag.COMMONJS_VARIABLES));
        } else if (toCommonJs) {
            flags.addAll(List.of(Flag.COMPILED, Flag.TO_COMMONJS));
            if (babel().has("presets") || babel().text().contains("modules-commonjs")) {
                flags.add(Flag.STRICT);
            }
        }
        if (flags.contains(Flag.COMPILED)) {
            addCompilerFlags(flags);
        }
        return flags;
    }

    private Config babel() {
        return Config.in(
                        folder,
                        Stream.of(
                                ".babelrc", ".babelrc.js", "babel.config.js", "babel.config.cjs", "babel.config.json"))
                .plus(manifest.section("babel"));
    }

    /** What a tsconfig.json leaves to one that it extends is taken to be modern. */
    private void addCompilerFlags(Set<Flag> flags) {
        Config options = file("tsconfig", "json");
        boolean isWhole = options.has("compilerOptions") && !options.has("extends");
        boolean isForNode = String.join("", options.texts("module")).matches("(?i)node.*|preserve");
        if (isWhole && !isForNode && !options.is("esModuleInterop", "true")) {
            flags.add(Flag.LEGACY_INTEROP);
        }
        boolean targetsBeforeEs2022 = String.join("", options.texts("target")).matches("(?i)es([356]|201\\d|202[01])");
        if (options.has("useDefineForClassFields")
                ? options.is("useDefineForClassFields", "false")
                : targetsBeforeEs2022) {
            flags.add(Flag.ASSIGNED_FIELDS);
        }
    }

    /** A setting that is not followed, and that may be why a test with this text fails here and not under its runner. */
    public Optional<String> unfollowedSetting(String text) {
        Runner runner = runnerOf(text);
        Config config = config(runner);
        Matcher docblock =
                Pattern.compile("@(?:jest|vitest)-environment\\s+(\\S+)").matcher(text);
        List<String> environment =
                docblock.find() ? List.of(docblock.group(1)) : option(runner, "testEnvironment", "environment");
        if (!environment.isEmpty() && !environment.get(0).equals("node")) {
            return Optional.of("the test environment " + environment.get(0));
        }
        return UNFOLLOWED.stream()
                .filter(key -> runner != Runner.MOCHA
                        && config.has(key)
                        && !config.is(key, "true")
                        && !config.is(key, "false"))
                .findFirst()
                .map(key -> "the runner's setting " + key);
    }
}
