package org.loopspec.node.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Engine;
import org.loopspec.js.program.Program;
import org.loopspec.runtime.engine.Embedding;

/**
 * The library of one installed Node, with our own files laid over it: a resource of this package replaces the entry of
 * the same name. Each file is read and compiled once in a process, and threads may share it.
 */
public final class NodeLibrary {
    /** The oldest Node whose library the model can run. */
    public static final int OLDEST = 20;

    private static final List<String> WRAPPER =
            List.of("exports", "require", "module", "process", "internalBinding", "primordials");

    private static final List<String> BINDING_WRAPPER =
            List.of("binding", "require", "module", "process", "internalBinding", "primordials");

    private static final Map<String, NodeLibrary> OPENED = new ConcurrentHashMap<>();

    private final Installation installation;
    private final LibraryArchive archive;
    private final Map<String, Optional<String>> texts = new ConcurrentHashMap<>();
    private final Map<String, Program> programs = new ConcurrentHashMap<>();

    private NodeLibrary(Installation installation, LibraryCache cache) {
        this.installation = installation;
        this.archive = new LibraryArchive(installation, cache);
    }

    public static NodeLibrary of(Installation installation, Map<String, String> environment) {
        LibraryCache cache = LibraryCache.of(environment);
        return OPENED.computeIfAbsent(
                String.join(
                        "\n",
                        installation.executable().toString(),
                        installation.version(),
                        cache.folder().toString()),
                unused -> new NodeLibrary(installation, cache));
    }

    public Installation installation() {
        return installation;
    }

    /** The text of an entry such as {@code lib/stream.js}, or null if there is none. */
    public @Nullable String text(String entry) {
        return texts.computeIfAbsent(entry, name -> {
                    String ours = resource(name);
                    return Optional.ofNullable(ours != null ? ours : archive.read(name));
                })
                .orElse(null);
    }

    /** A file of the library, such as {@code internal/url}, as the body of a function. It must exist. */
    public Program module(String id) {
        return program("lib/".concat(id).concat(".js"), id, WRAPPER);
    }

    /** The part of a binding that is written in JavaScript, or null if it has none. */
    public @Nullable Program binding(String name) {
        String entry = "bindings/".concat(name).concat(".js");
        boolean exists = programs.containsKey(entry) || NodeLibrary.class.getResource(entry) != null;
        return exists ? program(entry, "loopspec/".concat(entry), BINDING_WRAPPER) : null;
    }

    public Program bootstrap() {
        return program("bootstrap.js", "loopspec/bootstrap", List.of("host", "process"));
    }

    private Program program(String entry, String id, List<String> parameters) {
        return programs.computeIfAbsent(
                entry,
                unused -> Program.functionBody(
                        Embedding.HOST_FILE.concat(id),
                        requireNonNull(text(entry), entry),
                        parameters,
                        Engine.node(installation.major())));
    }

    static String required(String resource) {
        return requireNonNull(resource(resource), resource);
    }

    private static @Nullable String resource(String name) {
        try (InputStream in = NodeLibrary.class.getResourceAsStream(name)) {
            return in == null ? null : new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
