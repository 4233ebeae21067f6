package org.loopspec.node.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A Node that is installed on this machine.
 *
 * @param version such as {@code 24.16.0}
 */
public record Installation(Path executable, String version) {
    private static final Pattern VERSION = Pattern.compile("\\d{1,3}\\.\\d+\\.\\d+\n");

    public int major() {
        return Integer.parseInt(version.substring(0, version.indexOf('.')));
    }

    /** Where a Node is looked for: what {@code LOOPSPEC_NODES} names, and then each {@code node} on {@code PATH}. */
    public static List<Path> candidates(Map<String, String> environment) {
        List<Path> candidates = new ArrayList<>();
        for (String name : split(environment, "LOOPSPEC_NODES")) {
            candidates.addAll(named(name, environment));
        }
        candidates.addAll(named("node", environment));
        return candidates;
    }

    /** The executables that a path or a command's name stands for. */
    public static List<Path> named(String name, Map<String, String> environment) {
        boolean isPath = name.contains("/") || name.contains(File.separator);
        List<Path> found = new ArrayList<>();
        for (String folder : isPath ? List.of("") : split(environment, File.separatorChar == '/' ? "PATH" : "Path")) {
            for (String suffix : List.of("", ".exe")) {
                try {
                    Path file = Path.of(folder, name.concat(suffix));
                    if (Files.isRegularFile(file) && Files.isExecutable(file)) {
                        found.add(file.toAbsolutePath());
                    }
                } catch (InvalidPathException ignored) {
                    // A shell passes over such an entry too.
                }
            }
        }
        return found;
    }

    private static List<String> split(Map<String, String> environment, String variable) {
        List<String> parts =
                new ArrayList<>(List.of(environment.getOrDefault(variable, "").split(File.pathSeparator)));
        parts.removeAll(List.of(""));
        return parts;
    }

    /** The Node that a command starts, or nothing if it starts none. */
    public static Optional<Installation> at(Path command, Map<String, String> environment) {
        LibraryCache cache = LibraryCache.of(environment);
        try {
            Path real = command.toRealPath();
            Path note = cache.fileFor(real, "", ".version");
            String noted = Files.isReadable(note) ? new String(Files.readAllBytes(note), UTF_8) : "";
            if (VERSION.matcher(noted).matches()) {
                return Optional.of(new Installation(real, noted.strip()));
            }
            String script = "console.log(process.versions.node.split('-')[0] + '\\n' + process.execPath)";
            List<String> answer =
                    new String(NodeProcess.run(command, script), UTF_8).lines().toList();
            if (answer.size() != 2 || !VERSION.matcher(answer.get(0) + "\n").matches()) {
                return Optional.empty();
            }
            // A version manager's shim may start another Node tomorrow, so only Node itself is noted.
            Path executable = Path.of(answer.get(1)).toRealPath();
            cache.keep(cache.fileFor(executable, "", ".version"), (answer.get(0) + "\n").getBytes(UTF_8));
            return Optional.of(new Installation(executable, answer.get(0)));
        } catch (IOException | InvalidPathException e) {
            return Optional.empty();
        }
    }
}
