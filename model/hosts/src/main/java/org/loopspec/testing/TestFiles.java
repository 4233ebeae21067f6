package org.loopspec.testing;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.loopspec.Refusal;
import org.loopspec.runtime.engine.ProjectFiles;
import org.loopspec.runtime.engine.TestSetup.Runner;

/** Finds a package's test files: those that its runner is told of, else those that the runners' conventions name. */
public final class TestFiles {
    private static final Pattern CODE = Pattern.compile(".*(?<!\\.d)\\.[cm]?[jt]sx?");
    private static final Pattern NAMED = Pattern.compile(".*\\.(?:test|spec)\\.\\w+");
    private static final Pattern PLACED =
            Pattern.compile("(?:.*/)?(?:(?:tests?|__tests__|spec)/.*|test-[^/]*|[^/]*[_-]test\\.\\w+|tests?\\.\\w+)");
    private static final Pattern SET_ASIDE =
            Pattern.compile("(?:.*/)?(?:dist|build|coverage|_*fixtures?_*|__mocks__)/.*");
    private static final Pattern DECLARES =
            Pattern.compile("(?<![\\w$.])(?:describe|suite|it|test)(?:\\.\\w+)*\\s*[(`]|['\"]node:test['\"]");

    private final TestProject project;
    private final Optional<Runner> runner;

    public TestFiles(TestProject project) {
        this.project = project;
        this.runner = project.runner();
    }

    /** The package's tests, in order of path. */
    public List<Path> all() {
        List<Path> chosen = configured().stream().filter(TestFiles::hasTests).toList();
        return chosen.isEmpty() ? conventional(project.folder()) : chosen;
    }

    /** The tests in a folder that a user named. If no name marks any as one, it is each file that declares tests. */
    public List<Path> under(Path folder) {
        List<Path> chosen = folder.equals(project.folder()) ? all() : conventional(folder);
        return chosen.isEmpty()
                ? find(folder, path -> true).stream()
                        .filter(TestFiles::hasTests)
                        .toList()
                : chosen;
    }

    /** The files that the runner is told of, and that have no tests. */
    List<Path> helpers() {
        return configured().stream().filter(file -> !hasTests(file)).toList();
    }

    private List<Path> conventional(Path folder) {
        String above = folder.equals(project.folder()) ? "" : project.folder().relativize(folder) + "/";
        Predicate<String> marked = path ->
                NAMED.matcher(path).matches() || PLACED.matcher(above + path).matches();
        return find(folder, marked.and(SET_ASIDE.asMatchPredicate().negate())).stream()
                .filter(TestFiles::hasTests)
                .toList();
    }

    /** The files that the runner's command and configuration name. */
    private List<Path> configured() {
        if (runner.isEmpty()) {
            return List.of();
        }
        boolean isMocha = runner.get() == Runner.MOCHA;
        String inFolder = isMocha && !project.option(runner.get(), "recursive").contains("true") ? "/*" : "/**";
        List<String> globs = project.option(runner.get(), "spec", "testMatch", "include");
        globs.removeIf(
                glob -> !glob.contains("*") && !Files.exists(project.folder().resolve(glob)));
        if (globs.isEmpty() && isMocha) {
            globs.add("test");
        }
        globs.replaceAll(glob ->
                Files.isDirectory(project.folder().resolve(glob)) ? glob.replaceAll("/+$", "") + inFolder : glob);
        Predicate<String> ignored = matching(project.option(runner.get(), "ignore", "exclude"));
        return find(project.folder(), matching(globs).and(ignored.negate()));
    }

    private static Predicate<String> matching(List<String> globs) {
        List<Pattern> patterns = globs.stream().map(Globs::pattern).toList();
        return path ->
                patterns.stream().anyMatch(pattern -> pattern.matcher(path).matches());
    }

    private static boolean hasTests(Path file) {
        return NAMED.matcher(file.toString()).matches()
                || DECLARES.matcher(new String(ProjectFiles.read(file), java.nio.charset.StandardCharsets.UTF_8))
                        .find();
    }

    /** The source files under a folder whose relative paths pass. Packages and hidden folders are not entered. */
    private static List<Path> find(Path folder, Predicate<String> wanted) {
        List<Path> found = new ArrayList<>();
        try {
            Files.walkFileTree(folder, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                    boolean isLeft = !inner.equals(folder)
                            && inner.getFileName().toString().matches("node_modules|\\..*");
                    return isLeft ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    String path = folder.relativize(file).toString().replace(java.io.File.separatorChar, '/');
                    if (CODE.matcher(path).matches() && wanted.test(path) && Files.isRegularFile(file)) {
                        found.add(file);
                    }
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw Refusal.unreadable(folder, e);
        }
        found.sort(null);
        return found;
    }
}
