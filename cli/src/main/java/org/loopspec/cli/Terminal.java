package org.loopspec.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.Map;

/**
 * The streams of the process.
 *
 * @param interactive whether a person is watching them
 */
public record Terminal(
        InputStream in, PrintWriter out, PrintWriter err, boolean interactive, Map<String, String> environment) {
    private static final int DEFAULT_COLUMNS = 110;

    public Terminal(InputStream in, PrintWriter out, PrintWriter err, boolean interactive) {
        this(in, out, err, interactive, Map.of());
    }

    int columns() {
        String columns = environment.getOrDefault("COLUMNS", System.getProperty("loopspec.columns", ""));
        return columns.matches("[1-9]\\d{0,3}") ? Integer.parseInt(columns) : DEFAULT_COLUMNS;
    }

    boolean takesColour() {
        return interactive
                && environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(environment.get("TERM"));
    }

    static Terminal ofProcess() {
        return new Terminal(
                System.in,
                writer(FileDescriptor.out),
                writer(FileDescriptor.err),
                "true".equals(System.getProperty("loopspec.terminal")),
                callersEnvironment());
    }

    /** The launcher sets {@code LC_ALL} for Java's sake, and says what it was. */
    private static Map<String, String> callersEnvironment() {
        Map<String, String> environment = new HashMap<>(System.getenv());
        String locale = System.getProperty("loopspec.callersLocale");
        if (locale != null) {
            environment.compute("LC_ALL", (name, ours) -> locale.isEmpty() ? null : locale);
        }
        return environment;
    }

    private static PrintWriter writer(FileDescriptor descriptor) {
        return new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(descriptor), UTF_8), 1 << 16));
    }

    /** Writes a line of the tool's own to standard error, after all that is waiting for standard output. */
    public void complain(String message) {
        out.flush();
        err.print("loopspec: " + message + "\n");
        err.flush();
    }
}
