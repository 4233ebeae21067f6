package org.loopspec.node.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Runs a script of ours in a real Node, with none of the user's code and none of Node's own settings. */
public final class NodeProcess {
    private static final int PATIENCE_SECONDS = 60;

    private NodeProcess() {}

    /** What the script writes to standard output. */
    public static byte[] run(Path node, String script, String... flags) throws IOException {
        List<String> command = new ArrayList<>(List.of(node.toString()));
        command.addAll(List.of(flags));
        command.addAll(List.of("--no-warnings", "-"));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().keySet().removeIf(name -> name.startsWith("NODE_"));
        Process process = builder.start();
        CompletableFuture<Void> watchdog = CompletableFuture.runAsync(
                process::destroyForcibly, CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS));
        try (InputStream out = process.getInputStream()) {
            try (OutputStream in = process.getOutputStream()) {
                in.write(script.getBytes(UTF_8));
            }
            byte[] written = out.readAllBytes();
            int status = process.onExit().join().exitValue();
            if (status != 0) {
                throw new IOException("it ended with status " + status);
            }
            return written;
        } finally {
            watchdog.cancel(false);
            process.destroyForcibly();
        }
    }
}
