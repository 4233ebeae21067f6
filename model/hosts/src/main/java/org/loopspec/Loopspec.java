package org.loopspec;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.loopspec.checker.cause.Causes;
import org.loopspec.checker.cause.Explanation;
import org.loopspec.checker.cause.Waits;
import org.loopspec.checker.replay.ScheduledRun;
import org.loopspec.checker.replay.UsualRun;
import org.loopspec.checker.run.LoadingOnce;
import org.loopspec.checker.run.Subject;
import org.loopspec.checker.run.Workers;
import org.loopspec.checker.search.AllRuns;
import org.loopspec.checker.search.CheckSearch;
import org.loopspec.checker.search.GraphSearch;
import org.loopspec.checker.search.LogComparison;
import org.loopspec.checker.search.LogSearch;
import org.loopspec.checker.search.OutcomeSearch;
import org.loopspec.loop.Event;
import org.loopspec.loop.Place;
import org.loopspec.runtime.engine.Circumstances;
import org.loopspec.runtime.engine.Machine;
import org.loopspec.runtime.engine.ProjectFiles;
import org.loopspec.runtime.engine.Setup;
import org.loopspec.runtime.engine.UserAction;
import org.loopspec.testing.TestMachines;
import org.loopspec.testing.TestProject;

/**
 * A program on a host, and the questions that can be asked about it. It is immutable: each setting gives a new one.
 * Any question throws a {@link Refusal} if the program has a syntax error or uses something that is not modelled.
 *
 * <pre>{@code
 * Outcomes outcomes = Loopspec.of(Path.of("quiz.js")).on(Host.NODE22).outcomes();
 * }</pre>
 */
public final class Loopspec {
    /** The default bounds of a test, in milliseconds: those of a busy CI machine. */
    public static final long TEST_LAG = 100;

    public static final long TEST_LATENCY = 500;

    private final Source source;
    private final ProjectFiles files;
    private final Options options;
    private final @Nullable Function<Setup, Machine> machines;
    private final @Nullable TestMachines testStarts;

    /** The machines of the questions so far, by the presumptions that they do without. */
    private final Map<Set<String>, Machine> loaded = new ConcurrentHashMap<>();

    private Loopspec(
            Source source,
            ProjectFiles files,
            Options options,
            @Nullable Function<Setup, Machine> machines,
            @Nullable TestMachines testStarts) {
        this.source = source;
        this.files = files;
        this.options = options;
        this.machines = machines;
        this.testStarts = testStarts;
    }

    /** The program in a file, on Node 24, or in a browser if it is a page. */
    public static Loopspec of(Path file) {
        return of(Source.read(file));
    }

    /** A program given as text. The name, such as {@code main.mjs}, says what kind it is. */
    public static Loopspec of(String name, String text) {
        return of(Source.of(name, text));
    }

    public static Loopspec of(Source source) {
        ProjectFiles files = ProjectFolders.around(source);
        return new Loopspec(source, files, new Options(source.isPage() ? Host.BROWSER : Host.NODE24), null, null);
    }

    public Source source() {
        return source;
    }

    /** The program's project, which remembers what the questions so far have read of it. */
    public ProjectFiles project() {
        return files;
    }

    public Options options() {
        return options;
    }

    public Loopspec with(Options other) {
        return new Loopspec(source, files, other, machines, testStarts);
    }

    public Circumstances circumstances() {
        return options.circumstances();
    }

    public Loopspec under(Circumstances other) {
        return with(options.under(other));
    }

    /** The host of the Node that is installed, if that is not this host's. It is one on which Node's library can run. */
    public Optional<Host> otherInstalledHost() {
        return Machines.installedInsteadOf(options.host(), circumstances());
    }

    public Loopspec on(Host host) {
        return with(options.on(host));
    }

    /** Only runs in which no turn of the loop, and no I/O trip, takes more than this. */
    public Loopspec withLag(long millis) {
        return with(options.withLag(millis));
    }

    /** Only runs in which no I/O trip takes more than this. Lag then means the loop's turns alone. */
    public Loopspec withLatency(long millis) {
        return with(options.withLatency(millis));
    }

    /** Timers and frames that are due after this never fire. */
    public Loopspec until(long millis) {
        return with(options.withUntil(millis));
    }

    /** A page in a background tab. */
    public Loopspec hidden() {
        return under(circumstances().inHiddenTab());
    }

    /** A page on which a user clicks what these selectors match, each once all earlier work is done. */
    public Loopspec clicking(String... selectors) {
        return under(circumstances().withClicks(List.of(selectors)));
    }

    /** After the actions so far, a user types into the first field that matches a selector. */
    public Loopspec typing(String selector, String text) {
        return thenDoing(new UserAction(selector, text));
    }

    /** After the actions so far, a user clicks. */
    public Loopspec thenClicking(String selector) {
        return thenDoing(UserAction.click(selector));
    }

    private Loopspec thenDoing(UserAction action) {
        List<UserAction> actions = new ArrayList<>(circumstances().actions());
        actions.add(action);
        return under(circumstances().withActions(actions));
    }

    /** Each click or key may come at any time after the one before, once its target exists. */
    public Loopspec impatient() {
        return under(circumstances().withImpatientUser());
    }

    /** Lets work that the top level started be left unfinished, which a check otherwise takes for a hang. */
    public Loopspec allowingPending() {
        return under(circumstances().allowingPending());
    }

    /** Passes these environment variables. Of the caller's own, only {@code NODE_ENV} and {@code TZ} are passed. */
    public Loopspec withEnv(Map<String, String> variables) {
        return under(circumstances().withVariables(variables));
    }

    /** The words that follow the program's name in {@code process.argv}. */
    public Loopspec withArguments(String... arguments) {
        return under(circumstances().withArguments(List.of(arguments)));
    }

    /** Lets the program read all that is under this folder, which must hold it. */
    public Loopspec withRoot(Path folder) {
        return new Loopspec(source, ProjectFolders.given(source, folder), options, machines, testStarts);
    }

    /** Lets a search store this many states, however long that takes. */
    public Loopspec maxStates(int states) {
        return with(options.withBudgets(options.budgets().withStates(states)));
    }

    /** Lets a search go on for this long, and then answer with what it has. */
    public Loopspec timeout(Duration most) {
        return with(options.withBudgets(options.budgets().withTimeout(most)));
    }

    public Loopspec maxOutcomes(int outcomes) {
        return with(options.withBudgets(options.budgets().withOutcomes(outcomes)));
    }

    /**
     * One test of this test file, as a program: it starts where the usual run of the earlier tests ends, and exits with
     * status 1 if the test fails. The setup files, absolute paths or packages, are loaded after the project's own.
     */
    public Loopspec test(String name, String... setupFiles) {
        Loopspec file = asTestFile(new TestProject(ProjectFolders.home(source)), List.of(setupFiles), files);
        return file.testStartingFrom(file.circumstances().withTest(name), new TestMachines());
    }

    Loopspec asTestFile(TestProject project, List<String> setupFiles, ProjectFiles shared) {
        Options bounded = options.lag().isPresent() ? options : options.withLag(TEST_LAG);
        bounded = options.latency().isPresent() ? bounded : bounded.withLatency(TEST_LATENCY);
        Circumstances asTests = circumstances().asTestFile(project.setup(source.text(), setupFiles));
        return new Loopspec(source, shared, bounded.under(asTests), machines, testStarts);
    }

    Loopspec testStartingFrom(Circumstances ofTest, TestMachines starts) {
        return new Loopspec(source, files, options.under(ofTest), machines, starts);
    }

    /** Runs the program on a machine of the caller's making, such as one with changed rules. */
    public Loopspec onMachine(Function<Setup, Machine> factory) {
        return new Loopspec(source, files, options, factory, testStarts);
    }

    /** Every output, each with its least lag and a schedule. */
    public Outcomes outcomes() {
        return ask(options, OutcomeSearch::of);
    }

    /** Every output and nothing more, which is quicker; empty if the search is not complete. */
    public Optional<Set<Output>> outputs() {
        return ask(options, OutcomeSearch::outputs);
    }

    /** Whether every schedule is free of uncaught errors, failing exit statuses, starvation and hangs. */
    public Verdict check() {
        return check(new Claim.Safe());
    }

    /** A claim about a line that no run prints is refused, since the line is most likely misspelt. */
    public Verdict check(Claim claim) {
        boolean isOfTest = circumstances().test().isPresent() && claim instanceof Claim.Safe;
        return new ClaimCheck(other -> ask(options, subject -> CheckSearch.of(subject, other)))
                .of(isOfTest ? new Claim.Ends() : claim);
    }

    /** Whether some run's standard output is this log, or with {@code prefix} begins with it. */
    public LogVerdict explain(String log, boolean prefix) {
        return ask(options, subject -> LogSearch.of(subject, log, prefix, LogComparison.EXACT));
    }

    /** The same for a log as a terminal or CI saved it: colour codes and trailing white space count on neither side. */
    public LogVerdict explainSaved(String log, boolean prefix) {
        return ask(options, subject -> LogSearch.of(subject, log, prefix, LogComparison.AS_SAVED));
    }

    /** The usual run. */
    public Run run() {
        return ask(options, subject -> UsualRun.of(subject).run());
    }

    /** The usual run, with each event reported as it happens. */
    public Run run(Consumer<Event> listener) {
        Resumed resumed = new Resumed(listener);
        return ask(options, subject -> UsualRun.of(subject, resumed.start()).run());
    }

    /** Replays a schedule. One that does not fit is refused before any event is reported. */
    public Run run(Schedule schedule, Consumer<Event> listener) {
        return ask(schedule, subject -> ScheduledRun.run(subject, schedule, listener));
    }

    public Schedule usualSchedule() {
        return ask(options, subject -> UsualRun.of(subject).schedule());
    }

    /** A run step by step, with the program's frames and lines, and with every choice that the host had. */
    public Trace trace(Schedule schedule) {
        return trace(schedule, Long.MAX_VALUE);
    }

    /** The first steps of a run, which may be too long to keep whole. */
    public Trace trace(Schedule schedule, long mostSteps) {
        return ask(schedule, subject -> ScheduledRun.trace(subject, schedule, true, mostSteps));
    }

    /** The first steps of the usual run. */
    public TracedRun usualTrace(long mostSteps) {
        return ask(options, subject -> UsualRun.traced(subject, mostSteps));
    }

    /** What a run needs, in plain words with source lines: where it parts from the usual run, and why. */
    public List<String> needs(Schedule schedule) {
        return ask(schedule, subject -> Explanation.of(subject, schedule, source.file()));
    }

    /** Why a run fails: the run shrunk, the nearest one that passes, and the races that tell them apart. */
    public Cause cause(Schedule schedule) {
        return ask(
                schedule,
                subject -> Causes.of(
                        subject, schedule, requireNonNull(source.file().getParent())));
    }

    /** The text of the entry, or of a file that the questions so far have read, by the name that a {@link Place} has. */
    public Optional<String> sourceOf(String file) {
        if (file.equals(source.file().toString())) {
            return Optional.of(source.text());
        }
        return files.found().stream()
                .map(files::entry)
                .flatMap(found -> found instanceof ProjectFiles.Entry.File entry
                                && entry.real().toString().equals(file)
                        ? Stream.of(entry)
                        : Stream.empty())
                .findFirst()
                .map(files::text);
    }

    /** Who waits for whom at the end of a run: the work that hangs, or else the async functions that never resumed. */
    public List<Wait> waits(Schedule schedule) {
        return ask(schedule, subject -> Waits.of(subject, schedule));
    }

    /**
     * Gives the trace of every run of a small program, up to a number of runs. A run that comes back to a state is not
     * followed round again. The consumer may see runs twice if the program prints the absolute time.
     */
    public AllRuns.Tally forEachTrace(int mostRuns, Consumer<Trace> consumer) {
        return forEachRun(mostRuns, (trace, schedule) -> consumer.accept(trace));
    }

    /** Like {@link #forEachTrace}, and gives each run's schedule too, which is worked out only if it is asked for. */
    public AllRuns.Tally forEachRun(int mostRuns, BiConsumer<Trace, Supplier<Schedule>> consumer) {
        return ask(options.withoutReductions(), subject -> AllRuns.walk(subject, mostRuns, consumer));
    }

    public StateGraph graph(int mostNodes) {
        return ask(options.withoutReductions(), subject -> GraphSearch.of(subject, mostNodes));
    }

    private <T> T ask(Options settings, Function<Subject, T> question) {
        return new Inquiry(source, settings, this::machine).ask(question);
    }

    private <T> T ask(Schedule schedule, Function<Subject, T> question) {
        return new Inquiry(source, options, this::machine).ask(schedule, question);
    }

    private Machine machine(Circumstances tried) {
        Setup setup = new Setup(source.file(), source.text(), files, tried);
        return testStarts == null
                ? loaded.computeIfAbsent(tried.refuted(), unused -> new LoadingOnce(machine(setup)))
                : testStarts.of(setup, this::machine, new Workers(options.budgets()));
    }

    Machine machine(Setup setup) {
        return machines != null ? machines.apply(setup) : Machines.of(options.host(), source, setup);
    }
}
