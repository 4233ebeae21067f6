package org.loopspec.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;

/** What a command line gave. The factories here run it in this process. */
record Invocation(int status, String out, String err) {
    static Invocation of(String... arguments) {
        return reading("", arguments);
    }

    static Invocation reading(String input, String... arguments) {
        return of(input, List.of(arguments), false, Map.of());
    }

    static Invocation of(List<String> arguments, boolean interactive, Map<String, String> environment) {
        return of("", arguments, interactive, environment);
    }

    private static Invocation of(
            String input, List<String> arguments, boolean interactive, Map<String, String> environment) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintWriter(out),
                new PrintWriter(err),
                interactive,
                environment);
        return new Invocation(Main.run(arguments, terminal), out.toString(), err.toString());
    }

    /** Asserts the status, and that each part is in one of the two streams. */
    static void expect(int status, Invocation result, String... parts) {
        String text = result.out + result.err;
        assertEquals(status, result.status, text);
        for (String part : parts) {
            assertTrue(text.contains(part), () -> part + " is not in:\n" + text);
        }
    }
}
