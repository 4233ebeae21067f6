package org.loopspec.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;

/** A {@code loopspec play} on a thread of this process. */
record RunningPlayground(Thread thread, String address) implements AutoCloseable {
    static RunningPlayground of(String... arguments) throws IOException {
        Pipe pipe = Pipe.open();
        Writer writer = Channels.newWriter(pipe.sink(), UTF_8);
        PrintWriter out = new PrintWriter(writer);
        Thread thread = new Thread(
                () -> Main.run(List.of(arguments), new Terminal(InputStream.nullInputStream(), out, out, false)));
        thread.start();
        String line =
                new BufferedReader(new InputStreamReader(Channels.newInputStream(pipe.source()), UTF_8)).readLine();
        return new RunningPlayground(thread, line.replaceFirst("Open (\\S+) .*", "$1"));
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
