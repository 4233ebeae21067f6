package org.loopspec.runtime.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.loopspec.Refusal;
import org.loopspec.js.Untraced;
import org.loopspec.js.program.Program;
import org.loopspec.js.stop.NotModelled;
import org.loopspec.loop.Place;

/**
 * All that a program can see of the real disk: the files under its project folder, each as it was when first read.
 * Nothing here writes.
 */
public final class ProjectFiles {
    /** The size of the largest file that is read, in bytes. */
    public static final int LARGEST_FILE = 16 << 20;

    /** What is at a path. */
    public sealed interface Entry {
        /** Nothing. */
        record Missing() implements Entry {}

        /** A file, with its path once links are followed. */
        record File(
                Path real,

                @Untraced("a project is read once, so the path decides it")
                long size) implements Entry {}

        /** A folder, with the sorted names in it. */
        record Folder(List<String> names) implements Entry {}
    }

    private final Path root;
    private final Path home;
    private final Map<Path, Entry> entries = new ConcurrentHashMap<>();
    private final Map<Path, Optional<Path>> links = new ConcurrentHashMap<>();
    private final Map<Path, Boolean> linkedWays = new ConcurrentHashMap<>();
    private final Map<Path, byte[]> contents = new ConcurrentHashMap<>();
    private final Map<String, Program> programs = new ConcurrentHashMap<>();
    private final Map<String, String> translations = new ConcurrentHashMap<>();

    /** Both folders are real paths, and {@code home} is in {@code root}. */
    public ProjectFiles(Path root, Path home) {
        this.root = root;
        this.home = home;
    }

    /** The project folder. */
    public Path root() {
        return root;
    }

    /** The folder of the program's own package, from which a page is served. In a workspace it is below the root. */
    public Path home() {
        return home;
    }

    /** Whether an absolute path is under the project folder, going by its name. */
    public boolean contains(Path path) {
        return path.normalize().startsWith(root);
    }

    /** Whether anything is at an absolute path. This much may be asked of a path outside the project too. */
    public boolean exists(Path path) {
        return contains(path) ? !(entry(path) instanceof Entry.Missing) : Files.exists(path);
    }

    /** The nine permission bits of a path in the project, where the file system has such a thing. */
    public OptionalInt permissions(Path path) {
        if (!contains(path)) {
            return OptionalInt.empty();
        }
        try {
            String flags = PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
            return OptionalInt.of(
                    Integer.parseInt(flags.replaceAll("[rwx]", "1").replace('-', '0'), 2));
        } catch (IOException | UnsupportedOperationException noneToBeHad) {
            return OptionalInt.empty();
        }
    }

    /** What an absolute path points to, if it is in the project and is itself a symbolic link. */
    public Optional<Path> linkTarget(Path path) {
        return links.computeIfAbsent(path, link -> {
            try {
                return contains(link) && Files.isSymbolicLink(link)
                        ? Optional.of(Files.readSymbolicLink(link))
                        : Optional.empty();
            } catch (IOException e) {
                throw Refusal.unreadable(link, e);
            }
        });
    }

    /** Whether an absolute path, or a folder above it, is such a link. */
    public boolean passesLink(Path path) {
        Boolean known = linkedWays.get(path);
        if (known == null) {
            Path parent = path.getParent();
            known = (parent != null && passesLink(parent)) || linkTarget(path).isPresent();
            linkedWays.put(path, known);
        }
        return known;
    }

    /**
     * What is at an absolute path.
     *
     * @throws NotModelled if the path, or a link on it, leads out of the project
     */
    public Entry entry(Path path) {
        return entries.computeIfAbsent(path.normalize(), this::look);
    }

    private Entry look(Path path) {
        requireInside(path, path);
        try {
            if (!Files.exists(path)) {
                return new Entry.Missing();
            }
            Path real = path.toRealPath();
            requireInside(real, path);
            if (Files.isRegularFile(real)) {
                return new Entry.File(real, Files.size(real));
            }
            if (!Files.isDirectory(real)) {
                throw new NotModelled("reading " + path + ", which is a pipe, a socket or a device,");
            }
            try (Stream<Path> children = Files.list(real)) {
                return new Entry.Folder(
                        children.map(child -> child.getFileName().toString())
                                .sorted()
                                .toList());
            }
        } catch (IOException e) {
            throw Refusal.unreadable(path, e);
        }
    }

    private void requireInside(Path real, Path named) {
        if (!real.startsWith(root)) {
            throw new NotModelled(outside("reading " + named));
        }
    }

    /** The subject of the refusal of an access that leaves the project. */
    public String outside(String access) {
        return access + ", which is outside the project folder " + root + " (--root names another),";
    }

    /** The bytes of a file, which the caller must not change. */
    public byte[] bytes(Entry.File file) {
        return contents.computeIfAbsent(file.real(), ProjectFiles::read);
    }

    /** The text of a source file. */
    public String text(Entry.File file) {
        return decode(file.real(), bytes(file));
    }

    /** The paths at which a file or a folder has been found so far. */
    public List<Path> found() {
        return entries.entrySet().stream()
                .filter(entry -> !(entry.getValue() instanceof Entry.Missing))
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    /** Compiles once for all runs. The key must tell apart all that the result depends on. */
    public Program compiled(String key, Supplier<Program> compiler) {
        return programs.computeIfAbsent(key, unused -> compiler.get());
    }

    /** Like {@link #compiled}, for a text that is turned into JavaScript. */
    public String translated(String key, Supplier<String> translator) {
        return translations.computeIfAbsent(key, unused -> translator.get());
    }

    /** Whether any file has had to be turned into JavaScript. */
    public boolean hasTranslations() {
        return !translations.isEmpty();
    }

    /** Reads any one file, within the limit on size. */
    public static byte[] read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(file, in);
        } catch (IOException e) {
            throw Refusal.unreadable(file, e);
        }
    }

    /** Reads a stream that stands for a file, within the limit on size. */
    public static byte[] read(Path file, InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(LARGEST_FILE + 1);
        if (bytes.length > LARGEST_FILE) {
            throw new Refusal(Refusal.Kind.LIMIT, "the file is larger than 16 MB", new Place(file.toString(), 0));
        }
        return bytes;
    }

    /** Source text as Node reads it: UTF-8, with no byte-order mark. */
    public static String decode(Path file, byte[] bytes) {
        String text = new String(bytes, UTF_8);
        if (text.indexOf('\0') >= 0 && (text.indexOf('\uFFFD') >= 0 || text.indexOf('\0') < 4)) {
            throw new Refusal(
                    Refusal.Kind.IO, "the file is binary or UTF-16; save it as UTF-8", new Place(file.toString(), 0));
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}
