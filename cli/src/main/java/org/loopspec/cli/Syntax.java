package org.loopspec.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.Host;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The parameters and options of one command. Every value is taken as text, and read through a {@link Call}. */
public final class Syntax {
    private final CommandSpec spec;

    Syntax(CommandSpec spec) {
        this.spec = spec;
    }

    public void file() {
        positional("1", "The program: JavaScript, TypeScript or .html. - reads standard input.");
    }

    public void files() {
        positional("1..*", "The programs: JavaScript, TypeScript or .html. - reads standard input.");
    }

    public void optionalFile(String description) {
        positional("0..1", description);
    }

    void paths() {
        positional("0..*", "Test files, and folders to look in. By default, the tests of the project here.");
    }

    private void positional(String arity, String description) {
        spec.addPositional(PositionalParamSpec.builder()
                .index(arity.endsWith("1") ? "0" : "0..*")
                .arity(arity)
                .required(arity.startsWith("1"))
                .paramLabel("FILE")
                .type(arity.endsWith("1") ? String.class : String[].class)
                .description(description)
                .build());
    }

    public void flag(String name, String description) {
        spec.addOption(OptionSpec.builder(name)
                .type(boolean.class)
                .description(description)
                .build());
    }

    public void option(String name, String label, String description) {
        spec.addOption(OptionSpec.builder(name)
                .type(String.class)
                .completionCandidates(valuesOf(name))
                .paramLabel(label)
                .description(description)
                .build());
    }

    /** An option that may be repeated, and takes one value for each word of its label. */
    public void repeatable(String name, String label, String description) {
        spec.addOption(OptionSpec.builder(name)
                .type(String[].class)
                .completionCandidates(valuesOf(name))
                .arity(label.contains(" ") ? "2" : "1")
                .paramLabel(label)
                .hideParamSyntax(true)
                .description(description)
                .build());
    }

    /** The values that a shell offers, if the option has only a few. */
    private static @Nullable List<String> valuesOf(String option) {
        return switch (option) {
            case "--host" -> Host.ids();
            case "--format" -> List.of("text", "json");
            default -> null;
        };
    }

    public void host() {
        option(
                "--host",
                "HOST",
                "node10, node20, node22, node24 (the default), node26, browser (the default for .html) or html.");
    }

    /** The options that pick a test, and say what is loaded before its file. */
    void tests() {
        option("--test", "NAME", "Only this test of a test file, by its full name or its last titles.");
        repeatable("--require", "FILE", "Load this before a test file. May be repeated.");
        repeatable("--import", "FILE", "The same as --require.");
    }

    /** The options that change what a process meets. */
    void surroundings() {
        repeatable(
                "--env",
                "NAME[=VALUE]",
                "Pass an environment variable. May be repeated. Words after -- go to the program.");
        option("--root", "DIR", "The folder that the program may read: by default its workspace or package.");
        option("--stdin", "FILE", "What the program reads from standard input, which is otherwise empty.");
        option("--node", "PATH", "The Node whose library runs if a program needs it, or none.");
    }

    /** The options that change what a program meets. */
    public void circumstances() {
        option("--until", "MS", "Timers and frames that are due after MS never fire.");
        surroundings();
        tests();
        flag("--hidden", "The page is in a background tab.");
        repeatable("--click", "SELECTOR", "A user clicks this once the page is quiet. May be repeated.");
        repeatable("--type", "SELECTOR=TEXT", "A user types into this field, in turn with the clicks.");
        flag("--impatient", "Each click or key may come at any time, and not only when the page is quiet.");
    }

    /** The options that bound a search. */
    public void bounds() {
        option("--lag", "MS", "Only runs in which no turn of the loop, and no I/O trip, takes longer than MS.");
        option("--latency", "MS", "Only runs in which no I/O trip takes longer than MS, whatever --lag is.");
        option("--timeout", "SECONDS", "Search for this long, and then answer with what was covered.");
        option(
                "--max-states",
                "N",
                "Store at most N states, however long that takes. By default a search gets some seconds.");
        option("--max-outcomes", "N", "Stop after N outputs (1000).");
    }

    public void format() {
        option("--format", "text|json", "JSON is one line for each file.");
    }
}
