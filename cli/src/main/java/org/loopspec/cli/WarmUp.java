package org.loopspec.cli;

import java.util.List;

/** Gives the everyday answers about each file. The launcher runs it once, to learn which classes to archive. */
public final class WarmUp {
    private WarmUp() {}

    public static void main(String[] files) {
        Main.configureParser();
        Terminal terminal = Terminal.ofProcess();
        for (String file : files) {
            Main.run(List.of("run", file), terminal);
            Main.run(List.of("check", file), terminal);
        }
        // These take long on the larger programs, and would load nothing more there.
        for (String file : files) {
            if (!file.endsWith(".cjs")) {
                Main.run(List.of("outcomes", file), terminal);
                Main.run(List.of("explain", file), terminal);
                Main.run(List.of("outcomes", "--format", "json", file), terminal);
                Main.run(List.of("check", "--format", "json", "--deterministic", file), terminal);
            }
        }
    }
}
