package org.loopspec.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Options;
import org.loopspec.Refusal;
import org.loopspec.Schedule;
import org.loopspec.Source;
import org.loopspec.loop.Place;
import org.loopspec.runtime.engine.ProjectFiles;
import org.loopspec.runtime.engine.UserAction;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** One call of a command: its arguments, checked as they are read, and its streams. */
public final class Call {
    private final ParseResult parsed;
    private final List<String> programArguments;
    private final Terminal terminal;
    private final ProgressLine progress;

    /** The host that takes the place of the default one, for want of that Node's library. */
    private Optional<Host> substitute = Optional.empty();

    /** What was read from pipes, which can be read only once, though a question may be asked again. */
    private final Map<String, byte[]> piped = new HashMap<>();

    Call(ParseResult parsed, List<String> programArguments, Terminal terminal, ProgressLine progress) {
        this.parsed = parsed;
        this.programArguments = programArguments;
        this.terminal = terminal;
        this.progress = progress;
    }

    public Terminal terminal() {
        return terminal;
    }

    /** Standard output, with any line of progress cleared away. */
    public PrintWriter out() {
        progress.clear();
        return terminal.out();
    }

    /** Shows a line of progress on a terminal, and says whether to go on. */
    public boolean showProgress(String done) {
        return progress.show(() -> done);
    }

    public List<String> files() {
        return parsed.commandSpec().positionalParameters().get(0).originalStringValues();
    }

    public String file() {
        return files().get(0);
    }

    public boolean has(String option) {
        return parsed.hasMatchedOption(option);
    }

    public List<String> texts(String option) {
        return has(option) ? parsed.matchedOption(option).originalStringValues() : List.of();
    }

    /** The clicks and the typing, in the order in which they were given. */
    private List<UserAction> actions() {
        Iterator<String> clicks = texts("--click").iterator();
        Iterator<String> typed = texts("--type").iterator();
        List<UserAction> actions = new ArrayList<>();
        for (OptionSpec option : parsed.matchedOptions()) {
            if (option.longestName().equals("--click")) {
                actions.add(UserAction.click(clicks.next()));
            } else if (option.longestName().equals("--type")) {
                actions.add(UserAction.typing(typed.next()));
            }
        }
        return actions;
    }

    public Optional<String> text(String option) {
        return has(option) ? Optional.of(texts(option).get(0)) : Optional.empty();
    }

    public OptionalLong number(String option, long least, long most) {
        if (!has(option)) {
            return OptionalLong.empty();
        }
        String text = texts(option).get(0);
        if (!text.matches("\\d{1,18}") || Long.parseLong(text) < least || Long.parseLong(text) > most) {
            throw new UsageError(
                    option + " takes a whole number from " + least + " to " + most + ", not '" + text + "'");
        }
        return OptionalLong.of(Long.parseLong(text));
    }

    public boolean wantsJson() {
        String format = text("--format").orElse("text");
        if (!format.equals("text") && !format.equals("json")) {
            throw new UsageError("--format takes text or json, not '" + format + "'");
        }
        return format.equals("json");
    }

    public List<Host> hosts() {
        List<Host> hosts = new ArrayList<>();
        for (String name : texts("--host")) {
            Optional<Host> host = Host.named(name);
            if (host.isEmpty()) {
                throw new UsageError("there is no host '" + name + "'." + Suggestion.among(name, Host.ids()));
            }
            hosts.add(host.get());
        }
        return hosts;
    }

    public Optional<Schedule> schedule() {
        return has("--schedule")
                ? Optional.of(Schedule.parse(texts("--schedule").get(0)))
                : Optional.empty();
    }

    /** Reads a program, and applies the common options. A schedule names its host, if no option does. */
    public Loopspec program(String file) {
        return program(() -> source(file));
    }

    /** The options are checked before the program is read. */
    Loopspec program(Supplier<Source> source) {
        UnaryOperator<Loopspec> settings = settings();
        if (!has("--test") && setupFiles().length > 0) {
            throw new UsageError("--require and --import are for a test file, and go with --test NAME");
        }
        Loopspec program = settings.apply(Loopspec.of(source.get()));
        return has("--test") ? onInstalledNode(program).test(texts("--test").get(0), setupFiles()) : program;
    }

    /** Unless a host is named, tests run on that of the installed Node, since most of them need its library. */
    Loopspec onInstalledNode(Loopspec test) {
        return has("--host") || has("--schedule")
                ? test
                : test.otherInstalledHost().map(test::on).orElse(test);
    }

    /** What {@code --require} and then {@code --import} name: files by their absolute paths, and packages. */
    String[] setupFiles() {
        List<String> names = new ArrayList<>(texts("--require"));
        names.addAll(texts("--import"));
        for (int i = 0; i < names.size(); i++) {
            if (names.get(i).startsWith(".") || Files.isRegularFile(path(names.get(i)))) {
                names.set(i, path(names.get(i)).toAbsolutePath().normalize().toString());
            }
        }
        return names.toArray(new String[0]);
    }

    /** Checks the common options, and gives what applies them to a program. */
    UnaryOperator<Loopspec> settings() {
        List<Host> hosts = hosts();
        OptionalLong lag = number("--lag", 0, Options.LONGEST);
        OptionalLong latency = number("--latency", 0, Options.LONGEST);
        OptionalLong timeout = number("--timeout", 1, Options.LONGEST / 1000);
        OptionalLong until = number("--until", 0, Options.LONGEST);
        OptionalLong states = number("--max-states", 1, 500_000_000);
        OptionalLong outcomes = number("--max-outcomes", 1, 100_000_000);
        Optional<Schedule> schedule = schedule();
        return plain -> {
            Loopspec program = schedule.isPresent() ? plain.on(schedule.get().host()) : plain;
            program = hosts.isEmpty() ? substitute.map(program::on).orElse(program) : program.on(hosts.get(0));
            program = lag.isEmpty() ? program : program.withLag(lag.getAsLong());
            program = latency.isEmpty() ? program : program.withLatency(latency.getAsLong());
            program = timeout.isEmpty() ? program : program.timeout(Duration.ofSeconds(timeout.getAsLong()));
            program = until.isEmpty() ? program : program.until(until.getAsLong());
            program = states.isEmpty() ? program : program.maxStates((int) states.getAsLong());
            program = outcomes.isEmpty() ? program : program.maxOutcomes((int) outcomes.getAsLong());
            program = has("--hidden") ? program.hidden() : program;
            program = program.under(program.circumstances().withActions(actions()));
            program = has("--impatient") ? program.impatient() : program;
            program = has("--root") ? program.withRoot(path(texts("--root").get(0))) : program;
            program = has("--node")
                    ? program.under(
                            program.circumstances().withNode(texts("--node").get(0)))
                    : program;
            program = has("--stdin")
                    ? program.under(program.circumstances()
                            .withInput(read(texts("--stdin").get(0))))
                    : program;
            program = program.under(program.circumstances().calledFrom(terminal.environment()))
                    .withEnv(variables())
                    .withArguments(programArguments.toArray(new String[0]));
            return watched(program, progress);
        };
    }

    /** What {@code --env} passes. A name alone takes the caller's value, and stays unset if there is none. */
    private Map<String, String> variables() {
        Map<String, String> variables = new HashMap<>();
        for (String setting : texts("--env")) {
            String[] parts = setting.split("=", 2);
            if (parts[0].isEmpty()) {
                throw new UsageError("--env takes NAME or NAME=VALUE");
            }
            String value = parts.length == 2 ? parts[1] : terminal.environment().get(parts[0]);
            if (value != null) {
                variables.put(parts[0], value);
            }
        }
        return variables;
    }

    /** A program whose own output is its progress. It is stopped when nobody reads that any more. */
    public Loopspec streamingProgram(String file) {
        return watched(
                program(file), states -> progress.goesOn() && !terminal.out().checkError());
    }

    static Loopspec watched(Loopspec program, IntPredicate watcher) {
        return program.with(
                program.options().withBudgets(program.options().budgets().watchedBy(watcher)));
    }

    Source source(String file) {
        return file.equals("-")
                ? Source.of("stdin.js", ProjectFiles.decode(path(file), read(file)))
                : Source.read(path(file));
    }

    /** The bytes of a file, or of standard input for {@code -}. */
    byte[] read(String file) {
        boolean isPipe = file.equals("-") || !Files.isRegularFile(path(file));
        return isPipe ? piped.computeIfAbsent(file, this::readAnew) : readAnew(file);
    }

    private byte[] readAnew(String file) {
        Path path = path(file);
        try {
            return file.equals("-") ? ProjectFiles.read(path, terminal.in()) : ProjectFiles.read(path);
        } catch (IOException e) {
            throw Refusal.unreadable(path, e);
        }
    }

    public static Path path(String file) {
        try {
            return Path.of(file);
        } catch (InvalidPathException e) {
            throw new Refusal(Refusal.Kind.IO, "the name cannot be used: " + e.getReason(), new Place(file, 0));
        }
    }

    /** The arguments that give another command the same program in the same circumstances, and more, for a shell. */
    public String sameProgram(String file, String more) {
        return sameProgram(file, text("--test"), more);
    }

    String sameProgram(String file, Optional<String> test, String more) {
        StringBuilder words = new StringBuilder(Wording.quoted(file));
        words.append(test.isEmpty() ? "" : " --test " + Wording.quoted(test.get()));
        for (String option : List.of("--until", "--env", "--root", "--stdin", "--node", "--require", "--import")) {
            for (String value : texts(option)) {
                words.append(' ').append(option).append(' ').append(Wording.quoted(value));
            }
        }
        for (UserAction action : actions()) {
            words.append(action.text() == null ? " --click " : " --type ").append(Wording.quoted(action.toString()));
        }
        words.append(has("--impatient") ? " --impatient" : "");
        words.append(has("--hidden") ? " --hidden " : " ").append(more);
        words.append(programArguments.isEmpty() ? "" : " --");
        programArguments.forEach(word -> words.append(' ').append(Wording.quoted(word)));
        return words.toString();
    }

    /** Answers for each file in turn, going on after one that is refused, and gives the most urgent status. */
    public int forEachFile(Function<String, Status> answer) {
        boolean json = wantsJson();
        Status status = Status.ANSWERED;
        boolean first = true;
        for (String file : files()) {
            out().print(first || json ? "" : "\n");
            first = false;
            try {
                status = status.worst(onAnyNode(file, answer));
            } catch (UsageError e) {
                throw e;
            } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
                status = status.worst(report(file, e));
            }
            out().flush();
        }
        return status.code();
    }

    /** Answers for a file. If it needs the default host's library and only another Node is installed, that is the host. */
    public <T> T onAnyNode(String file, Function<String, T> answer) {
        try {
            return answer.apply(file);
        } catch (Refusal refusal) {
            boolean wantsLibrary = String.valueOf(refusal.getMessage()).contains("--node");
            if (!wantsLibrary || has("--host") || has("--schedule")) {
                throw refusal;
            }
            Host installed = program(file).otherInstalledHost().orElseThrow(() -> refusal);
            progress.clear();
            terminal.complain(Wording.visible(file) + " needs Node's own library, so the host is the installed "
                    + installed.id());
            substitute = Optional.of(installed);
            try {
                return answer.apply(file);
            } finally {
                substitute = Optional.empty();
            }
        }
    }

    /** Says why a file has no answer, in the format that was asked for. */
    Status report(String file, Throwable cause) {
        Fault fault = Fault.of(cause);
        if (wantsJson()) {
            JsonAnswers.fault(out(), file, fault);
        }
        if (!wantsJson() || fault.status() == Status.BUG) {
            progress.clear();
            terminal.complain(fault.text(file));
        }
        return fault.status();
    }
}
