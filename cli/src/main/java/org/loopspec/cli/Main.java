package org.loopspec.cli;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The entry point: finds the command, parses its arguments, and turns every failure into a message and a status. */
public final class Main {
    /** In the order of the help. */
    static final List<String> COMMANDS =
            List.of("run", "outcomes", "check", "test", "explain", "graph", "play", "compare", "observe", "repro");

    /** How long Ctrl-C waits for the partial answer. */
    private static final long GRACE_MILLIS = 20_000;

    private Main() {}

    /** Only the command that is asked for is loaded. */
    static Command command(String name) {
        return switch (name) {
            case "run" -> new RunCommand();
            case "outcomes" -> new OutcomesCommand();
            case "check" -> new CheckCommand();
            case "test" -> new TestCommand();
            case "explain" -> new ExplainCommand();
            case "graph" -> new GraphCommand();
            case "play" -> new PlayCommand();
            case "compare" -> new CompareCommand();
            case "observe" -> new ObserveCommand();
            case "repro" -> new ReproCommand();
            default ->
                throw new UsageError(
                        name.contains(".")
                                ? "a command comes first, as in 'loopspec outcomes " + name + "'"
                                : "there is no command '" + name + "'." + Suggestion.among(name, COMMANDS));
        };
    }

    /** Without this, picocli opens every jar in search of Groovy, and loads converters that nothing here uses. */
    static void configureParser() {
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", ".*");
    }

    public static void main(String[] arguments) {
        configureParser();
        Terminal terminal = Terminal.ofProcess();
        ProgressLine progress = new ProgressLine(terminal);
        CountDownLatch done = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (progress.interrupt()) {
                await(done);
            }
        }));
        int status = run(List.of(arguments), terminal, progress);
        done.countDown();
        System.exit(status);
    }

    private static boolean await(CountDownLatch done) {
        try {
            return done.await(GRACE_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Runs a command line, and gives its exit status. */
    public static int run(List<String> arguments, Terminal terminal) {
        return run(arguments, terminal, new ProgressLine(terminal));
    }

    static int run(List<String> arguments, Terminal terminal, ProgressLine progress) {
        try {
            int status = dispatch(arguments, terminal, progress);
            if (terminal.out().checkError()) {
                terminal.complain("the answer could not be written to standard output");
                return Status.REFUSED.code();
            }
            return status;
        } catch (UsageError e) {
            terminal.complain(String.valueOf(e.getMessage()));
            return Status.REFUSED.code();
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            Fault fault = Fault.of(e);
            progress.clear();
            terminal.complain(fault.text(""));
            return fault.status().code();
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    private static int dispatch(List<String> arguments, Terminal terminal, ProgressLine progress) {
        String name = arguments.isEmpty() ? "" : arguments.get(0);
        if (name.equals("help") && arguments.size() > 1) {
            return dispatch(List.of(arguments.get(1), "--help"), terminal, progress);
        }
        if (name.equals("completion") && arguments.size() > 1) {
            terminal.out()
                    .print(
                            "Usage: source <(loopspec completion)\nCompletion for bash and zsh. Add that line to the shell's start-up file.\n");
            return Status.ANSWERED.code();
        }
        if (List.of("", "help", "--help", "-h", "--version", "completion").contains(name)) {
            return Help.answer(name, terminal);
        }
        Command command = command(name);
        CommandLine line = new CommandLine(specOf(name, command)).setExpandAtFiles(false);
        int end = arguments.contains("--") ? arguments.indexOf("--") : arguments.size();
        List<String> forProgram = arguments.subList(Math.min(end + 1, arguments.size()), arguments.size());
        try {
            CommandLine.ParseResult parsed =
                    line.parseArgs(arguments.subList(1, end).toArray(new String[0]));
            if (parsed.isUsageHelpRequested()) {
                line.usage(terminal.out(), CommandLine.Help.Ansi.OFF);
                return Status.ANSWERED.code();
            }
            return command.execute(new Call(parsed, forProgram, terminal, progress));
        } catch (CommandLine.ParameterException e) {
            List<String> guesses = e instanceof CommandLine.UnmatchedArgumentException unmatched
                    ? unmatched.getSuggestions()
                    : List.of();
            String guess = guesses.isEmpty() ? "" : " Did you mean " + String.join(" or ", guesses) + "?";
            throw new UsageError(e.getMessage() + "." + guess + " See 'loopspec " + name + " --help'.");
        }
    }

    static CommandSpec specOf(String name, Command command) {
        CommandSpec spec = CommandSpec.create().name("loopspec " + name);
        spec.usageMessage()
                .description(command.description().toArray(new String[0]))
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(100);
        command.declare(new Syntax(spec));
        return spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    }
}
