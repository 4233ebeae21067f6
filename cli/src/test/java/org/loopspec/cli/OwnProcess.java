package org.loopspec.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The tool in a process of its own, for what depends on the heap, the locale or a signal. */
record OwnProcess(Process process, Path out, Path err) {
    static OwnProcess start(Path scratch, List<String> javaOptions, String... arguments) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(
                "-Dsun.misc.unsafe.memory.access=allow",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(javaOptions);
        command.add(Main.class.getName());
        command.addAll(List.of(arguments));
        Path out = Files.createTempFile(scratch, "out", "");
        Path err = Files.createTempFile(scratch, "err", "");
        return new OwnProcess(
                new ProcessBuilder(command)
                        .redirectOutput(out.toFile())
                        .redirectError(err.toFile())
                        .start(),
                out,
                err);
    }

    Invocation result() throws IOException, InterruptedException {
        return new Invocation(process.waitFor(), Files.readString(out), Files.readString(err));
    }

    /** Waits until a stream shows some text, and then sends a signal that Java takes as it does Ctrl-C. */
    Invocation interruptOnce(Path stream, String text) throws IOException, InterruptedException {
        while (process.isAlive() && !Files.readString(stream).contains(text)) {
            Thread.sleep(20);
        }
        process.destroy();
        return result();
    }
}
