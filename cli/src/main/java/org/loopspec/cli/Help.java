package org.loopspec.cli;

import java.util.Objects;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** What the tool says of itself: its commands, its version, and its shell completion. */
final class Help {
    private Help() {}

    static int answer(String request, Terminal terminal) {
        String text = switch (request) {
            case "--version" ->
                "loopspec "
                        + Objects.requireNonNullElse(Help.class.getPackage().getImplementationVersion(), "(unpackaged)")
                        + "\n";
            case "completion" -> completion();
            default -> overview();
        };
        (request.isEmpty() ? terminal.err() : terminal.out()).print(text);
        return (request.isEmpty() ? Status.REFUSED : Status.ANSWERED).code();
    }

    private static String overview() {
        StringBuilder text = new StringBuilder("""
                Usage: loopspec COMMAND [OPTIONS] FILE
                Every output that Node or a browser allows a JavaScript program, what each needs, and why.

                """);
        for (String name : Main.COMMANDS) {
            text.append("  %-11s%s\n"
                    .formatted(name, Main.command(name).description().get(0)));
        }
        return text + """
                  completion Print a completion script for bash and zsh.

                'loopspec COMMAND --help' gives a command's options.
                Exit status: 0 answered or holds, 1 fails, 2 bad input, 3 inconclusive, 70 a bug in loopspec.
                """;
    }

    private static String completion() {
        CommandSpec root = CommandSpec.create().name("loopspec");
        for (String name : Main.COMMANDS) {
            root.addSubcommand(name, Main.specOf(name, Main.command(name)).name(name));
        }
        return AutoComplete.bash("loopspec", new CommandLine(root));
    }
}
