package org.loopspec.cli;

import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;

/** What a command line gave, when run in this process with nothing on standard input. */
record Invocation(int status, String out, String err) {
    static Invocation of(String... arguments) {
        return of(List.of(arguments), false, Map.of());
    }

    static Invocation of(List<String> arguments, boolean interactive, Map<String, String> environment) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(), new PrintWriter(out), new PrintWriter(err), interactive, environment);
        return new Invocation(Main.run(arguments, terminal), out.toString(), err.toString());
    }
}
