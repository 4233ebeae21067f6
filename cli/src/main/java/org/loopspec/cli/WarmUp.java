package org.loopspec.cli;

import java.util.List;

/** Gives the everyday answers about each file. The launcher runs it once, to learn which classes to archive. */
public final class WarmUp {
    private WarmUp() {}

    public static void main(String[] files) {
        Main.configureParser();
        Terminal terminal = Terminal.ofProcess();
        for (String file : files) {
            for (String command : List.of("run", "outcomes", "check", "explain")) {
                Main.run(List.of(command, file), terminal);
            }
            Main.run(List.of("outcomes", "--format", "json", file), terminal);
            Main.run(List.of("check", "--format", "json", "--deterministic", file), terminal);
        }
    }
}
