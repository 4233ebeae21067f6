package org.loopspec.js.code.cache;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.CacheFolder;
import org.loopspec.js.Site;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.code.Compiled;
import org.loopspec.js.code.SourceText;

/**
 * The folder of compiled files. An entry is named by a digest of all that its code depends on, this build of loopspec
 * included, and ends in a checksum. One that is missing or damaged is compiled again.
 */
public final class CodeCache {
    /** A program's own shorter files are not worth a place on disk. Libraries have many, and seldom change. */
    private static final int SHORTEST_KEPT = 2000;

    private static final long KEPT_MILLIS = TimeUnit.DAYS.toMillis(30);

    private static final long MOST_BYTES = 200L << 20;

    private static final class Shared {
        static final CodeCache CACHE = new CodeCache(CacheFolder.named("code", System.getenv()));
    }

    private final CacheFolder folder;
    private final long build = buildStamp();
    private final AtomicBoolean pruned = new AtomicBoolean();

    public CodeCache(CacheFolder folder) {
        this.folder = folder;
    }

    /**
     * The code of a source, from the user's cache if it is there.
     *
     * @param options everything else that the compiler's result depends on
     */
    public static Compiled compiled(SourceText source, String options, Supplier<Compiled> compiler) {
        Site start = new Site("", source.file(), 1, 1);
        boolean isKept = source.text().length() >= SHORTEST_KEPT || start.isHost() || Site.isLibrary(source.file());
        return isKept ? Shared.CACHE.get(source, options, compiler) : compiler.get();
    }

    public Compiled get(SourceText source, String options, Supplier<Compiled> compiler) {
        Path file = folder.path()
                .resolve(Long.toHexString(source.digest()).concat(Long.toHexString(Tracer.digestOf(options) + build)));
        byte[] kept = readIntact(file);
        if (kept != null) {
            return CodeReader.read(source, kept);
        }
        Compiled compiled = compiler.get();
        byte[] code = CodeWriter.write(compiled);
        byte[] entry = ByteBuffer.allocate(code.length + Integer.BYTES)
                .put(code)
                .putInt(checksum(code, code.length))
                .array();
        folder.keep(file, entry);
        if (!pruned.getAndSet(true)) {
            prune();
        }
        // The bytes take far less memory than the syntax tree that fresh code refers to.
        return CodeReader.read(source, entry);
    }

    private static byte @Nullable [] readIntact(Path file) {
        try (FileInputStream in = new FileInputStream(file.toFile())) {
            byte[] bytes = in.readAllBytes();
            int length = bytes.length - Integer.BYTES;
            return length > 0 && ByteBuffer.wrap(bytes).getInt(length) == checksum(bytes, length) ? bytes : null;
        } catch (IOException missing) {
            return null;
        }
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, length);
        return (int) checksum.getValue();
    }

    /** Deletes the entries that are too old, and the oldest of the rest if they take too much room. */
    private void prune() {
        record Entry(File file, long written) {}
        List<Entry> newestFirst = Stream.of(filesIn(folder.path().toFile()))
                .map(file -> new Entry(file, file.lastModified()))
                .sorted(Comparator.comparingLong(Entry::written).reversed())
                .toList();
        long bytes = 0;
        for (Entry entry : newestFirst) {
            bytes += entry.file.length();
            if (bytes > MOST_BYTES || entry.written < System.currentTimeMillis() - KEPT_MILLIS) {
                boolean unused = entry.file.delete();
            }
        }
    }

    /** Differs between builds. It is taken from the jar or, in a work tree, from the classes of the language. */
    private static long buildStamp() {
        try {
            File origin = new File(CodeCache.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            return stamp(
                    origin.isDirectory()
                            ? new File(origin, Value.class.getPackageName().replace('.', '/'))
                            : origin);
        } catch (URISyntaxException | IllegalArgumentException notAFile) {
            // No other process will trust what this one writes.
            return System.nanoTime();
        }
    }

    private static long stamp(File file) {
        long stamp = file.lastModified() * 31 + file.length();
        for (File child : filesIn(file)) {
            stamp += stamp(child);
        }
        return stamp;
    }

    private static File[] filesIn(File folder) {
        return Objects.requireNonNullElse(folder.listFiles(), new File[0]);
    }
}
