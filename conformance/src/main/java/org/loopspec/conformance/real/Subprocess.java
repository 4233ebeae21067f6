package org.loopspec.conformance.real;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.loopspec.Refusal;
import org.loopspec.loop.Place;

/** Runs a process to its end, or ends it with all that it started. */
final class Subprocess {
    private static final int MOST_OUTPUT = 16 << 20;

    private Subprocess() {}

    static Sighting run(ProcessBuilder command, Duration limit) {
        Process process;
        try {
            process = command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        } catch (IOException e) {
            throw new Refusal(Refusal.Kind.IO, String.valueOf(e.getMessage()), Place.HOST);
        }
        Thread onShutdown = new Thread(() -> end(process));
        Runtime.getRuntime().addShutdownHook(onShutdown);
        try {
            process.getOutputStream().close();
            return await(process, limit);
        } catch (IOException | ExecutionException e) {
            throw new Refusal(Refusal.Kind.IO, "the real run cannot be read: " + e.getMessage(), Place.HOST);
        } catch (TimeoutException e) {
            throw hung(limit);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Refusal(Refusal.Kind.LIMIT, "the real run was interrupted", Place.HOST);
        } finally {
            end(process);
            forget(onShutdown);
        }
    }

    private static Sighting await(Process process, Duration limit)
            throws InterruptedException, ExecutionException, TimeoutException {
        long deadline = System.nanoTime() + limit.toNanos();
        FutureTask<byte[]> reading =
                new FutureTask<>(() -> process.getInputStream().readNBytes(MOST_OUTPUT + 1));
        Thread reader = new Thread(reading);
        reader.setDaemon(true);
        reader.start();
        byte[] output = reading.get(limit.toNanos(), TimeUnit.NANOSECONDS);
        if (output.length > MOST_OUTPUT) {
            throw new Refusal(Refusal.Kind.LIMIT, "a real run printed more than 16 MB, and was stopped", Place.HOST);
        }
        if (!process.waitFor(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
            throw new TimeoutException();
        }
        return new Sighting(new String(output, UTF_8), process.exitValue());
    }

    static Refusal hung(Duration limit) {
        return new Refusal(
                Refusal.Kind.LIMIT,
                "a real run had not ended after " + limit.toSeconds() + " s, and was stopped",
                Place.HOST);
    }

    private static void end(Process process) {
        if (process.isAlive()) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
        }
    }

    private static void forget(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyShuttingDown) {
            // The hook has run, or is about to.
        }
    }
}
