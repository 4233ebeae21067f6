package org.loopspec.conformance.real;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Source;

/** A Node on this machine. */
public final class RealNode implements RealHost {
    private final Path executable;
    private final String version;
    private final int major;
    private final Scratch scratch = Scratch.create();
    private final Path noiseScript;

    RealNode(Path executable, String version, int major) {
        this.executable = executable;
        this.version = version;
        this.major = major;
        scratch.write("package.json", "{}");
        scratch.write("points.js", Scripts.text("points.js"));
        noiseScript = scratch.write("noise.js", Scripts.text("noise.js"));
    }

    @Override
    public String id() {
        return "node" + major;
    }

    @Override
    public String title() {
        return "Node " + version;
    }

    @Override
    public Optional<Host> model() {
        return Host.named(id());
    }

    /** A file is run where it is, from its own folder. Text from elsewhere is put in a file first. */
    @Override
    public Sighting run(Loopspec program, Noise noise, Patience patience) {
        Source source = program.source();
        boolean isOnDisk = Files.isRegularFile(source.file())
                && Source.read(source.file()).text().equals(source.text());
        Path file =
                isOnDisk ? source.file() : scratch.write("text-" + source.file().getFileName(), source.text());
        ProcessBuilder command = noise.millis().isEmpty()
                ? node(file.toString())
                : node("--require", noiseScript.toString(), file.toString());
        command.command().addAll(program.circumstances().arguments());
        command.environment().putAll(program.circumstances().variables());
        if (!noise.millis().isEmpty()) {
            command.environment().put("LOOPSPEC_NOISE", noise.text());
        }
        return Subprocess.run(
                command.directory(Objects.requireNonNull(file.getParent()).toFile()), patience.limit());
    }

    /** Runs {@code node PATH}. */
    public Sighting run(Path path, Duration limit) {
        return Subprocess.run(node(path.toAbsolutePath().toString()), limit);
    }

    /** Colours and preloaded flags would change what a program prints. */
    private ProcessBuilder node(String... arguments) {
        ProcessBuilder command = new ProcessBuilder(executable.toString());
        command.command().addAll(List.of(arguments));
        command.environment().keySet().removeAll(List.of("NODE_OPTIONS", "FORCE_COLOR"));
        return command;
    }

    @Override
    public void close() {
        scratch.close();
    }
}
