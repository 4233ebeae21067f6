package org.loopspec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.loopspec.runtime.engine.ProjectFiles;
import org.loopspec.testing.SideBySide;
import org.loopspec.testing.TestFiles;
import org.loopspec.testing.TestMachines;
import org.loopspec.testing.TestProject;
import org.loopspec.testing.Trial;

/**
 * The tests of a project, written for {@code node:test}, Mocha, Jest or Vitest. Each is searched by itself, from the
 * state that the usual run of the tests before it leaves. It is immutable: each setting gives a new one.
 *
 * <pre>{@code
 * List<TestResult> results = TestSuite.of(Path.of("web")).with(test -> test.withLag(20)).run();
 * }</pre>
 */
public final class TestSuite {
    /** By default the search of one test gets this much work in a large suite, and five times as much in a small one. */
    private static final long LEAST_WORK = 6_000_000;

    private static final long MOST_WORK = 5 * LEAST_WORK;

    /** A suite is large from so many bytes of test files. */
    private static final long LARGE = 25_000;

    private final List<Path> files;
    private final UnaryOperator<Loopspec> settings;
    private final List<String> setupFiles;
    private final Selection selection;

    /** The tests with this name, if there is one, that fall to shard {@code index} of {@code count}. */
    private record Selection(Optional<String> name, int index, int count) {}

    private TestSuite(
            List<Path> files, UnaryOperator<Loopspec> settings, List<String> setupFiles, Selection selection) {
        this.files = files;
        this.settings = settings;
        this.setupFiles = setupFiles;
        this.selection = selection;
    }

    /** These files, and the tests in these folders. It throws a {@link Refusal} if a path leads nowhere. */
    public static TestSuite of(Path... paths) {
        Set<Path> files = new LinkedHashSet<>();
        for (Path path : paths) {
            try {
                Path real = path.toRealPath();
                files.addAll(
                        Files.isDirectory(real)
                                ? new TestFiles(new TestProject(ProjectFolders.home(real))).under(real)
                                : List.of(real));
            } catch (IOException e) {
                throw Refusal.unreadable(path, e);
            }
        }
        return new TestSuite(List.copyOf(files), test -> test, List.of(), new Selection(Optional.empty(), 0, 1));
    }

    public List<Path> files() {
        return files;
    }

    /** Changes the host, the bounds or the budget of each test. */
    public TestSuite with(UnaryOperator<Loopspec> change) {
        return new TestSuite(files, test -> change.apply(settings.apply(test)), setupFiles, selection);
    }

    /** Loads these before each file, after the project's own setup files. Each is an absolute path or a package. */
    public TestSuite requiring(String... modules) {
        return new TestSuite(files, settings, List.of(modules), selection);
    }

    /** Only the tests whose full name is this, or ends with it. */
    public TestSuite only(String name) {
        return new TestSuite(
                files, settings, setupFiles, new Selection(Optional.of(name), selection.index, selection.count));
    }

    /** Only one of so many parts of the tests, counting from 1. The parts are of nearly equal size. */
    public TestSuite shard(int part, int parts) {
        if (part < 1 || part > parts) {
            throw new IllegalArgumentException("there is no shard " + part + " of " + parts);
        }
        return new TestSuite(files, settings, setupFiles, new Selection(selection.name, part - 1, parts));
    }

    public List<TestResult> run() {
        List<TestResult> results = new ArrayList<>();
        run(results::add);
        return results;
    }

    /** Searches on all cores. The consumer is called on this thread, in the order of the files and their tests. */
    public void run(Consumer<TestResult> consumer) {
        Map<Path, Home> homes = new ConcurrentHashMap<>();
        long work = workPerTest();
        List<FileJobs> sources = new ArrayList<>();
        for (Path file : files) {
            sources.add(new FileJobs(file, sources.size(), homes, work));
        }
        SideBySide.run(sources, Runtime.getRuntime().availableProcessors(), result -> result.ifPresent(consumer));
    }

    /** It goes by the size of the files, which is known before they run, and is the same in every shard. */
    private long workPerTest() {
        long bytes = selection.name.isPresent()
                ? 0
                : files.stream().mapToLong(file -> file.toFile().length()).sum();
        return Math.max(LEAST_WORK, Math.min(MOST_WORK, LEAST_WORK * LARGE / (bytes + 1)));
    }

    /** What the files of one package share, such as their compiled libraries. */
    private record Home(TestProject project, ProjectFiles files) {}

    /** A file is read when its first job is asked for. */
    private final class FileJobs implements SideBySide.JobSource<Optional<TestResult>> {
        private final Path path;
        private final Map<Path, Home> homes;
        private final long work;
        private int position;
        private @Nullable TestFile file;
        private boolean isOver;

        FileJobs(Path path, int position, Map<Path, Home> homes, long work) {
            this.path = path;
            this.position = position;
            this.homes = homes;
            this.work = work;
        }

        @Override
        public Optional<Supplier<Optional<TestResult>>> next() {
            try {
                file = file == null && !isOver ? open() : file;
                Optional<Supplier<Optional<TestResult>>> job = file == null ? Optional.empty() : file.next();
                file = job.isEmpty() ? null : file;
                return job;
            } catch (Refusal refusal) {
                isOver = true;
                file = null;
                return Optional.of(() -> Optional.of(unreadable(refusal)).filter(result -> isInShard()));
            }
        }

        private TestFile open() {
            Loopspec plain = Loopspec.of(path);
            Loopspec given = settings.apply(plain);
            Home home = homes.computeIfAbsent(
                    ProjectFolders.home(plain.source()), folder -> new Home(new TestProject(folder), given.project()));
            Options.Budgets budgets = given.options().budgets().withThreads(1);
            boolean isOwn = budgets.states().isPresent()
                    || budgets.work().isPresent()
                    || budgets.timeout().isPresent();
            Loopspec program = given.with(given.options().withBudgets(isOwn ? budgets : budgets.withWork(work)))
                    .asTestFile(home.project, setupFiles, home.files);
            return new TestFile(
                    program, home.project.unfollowedSetting(plain.source().text()), this::isWanted);
        }

        private boolean isWanted(Trial trial) {
            boolean isNamed = trial.name().isEmpty()
                    || selection.name.isEmpty()
                    || TestMachines.matches(selection.name.get(), trial.name());
            return isNamed && isInShard();
        }

        /** Tests are dealt out in turn, each file starting one shard further on. */
        private boolean isInShard() {
            return position++ % selection.count == selection.index;
        }

        private TestResult unreadable(Refusal refusal) {
            return new TestResult(
                    path,
                    "",
                    Host.NODE24,
                    TestResult.Verdict.REFUSED,
                    String.valueOf(refusal.getMessage()),
                    refusal.place(),
                    Optional.empty(),
                    Optional.empty(),
                    Duration.ZERO);
        }
    }
}
