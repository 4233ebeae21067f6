package org.loopspec.node.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.loopspec.Refusal;
import org.loopspec.loop.Place;

/** The files that one Node has handed over: from the cache, or from Node again if the cache lacks them or is damaged. */
final class LibraryArchive {
    /** The last entry that export.js writes. */
    private static final String HASH = "hash";

    private final Installation node;
    private final LibraryCache cache;
    private @Nullable ZipFile cached;
    private @Nullable Map<String, byte[]> exported;

    LibraryArchive(Installation node, LibraryCache cache) {
        this.node = node;
        this.cache = cache;
    }

    /** The text of an entry, or null if the library has none of that name. */
    synchronized @Nullable String read(String name) {
        if (exported == null) {
            try {
                return readCached(name);
            } catch (IOException missingOrDamaged) {
                exported = export();
            }
        }
        byte[] bytes = exported.get(name);
        return bytes == null ? null : new String(bytes, UTF_8);
    }

    private Path file() throws IOException {
        return cache.fileFor(node.executable(), "v".concat(node.version()).concat("-"), ".zip");
    }

    private @Nullable String readCached(String name) throws IOException {
        if (cached == null) {
            cached = new ZipFile(file().toFile());
        }
        ZipEntry entry = cached.getEntry(name);
        if (entry == null) {
            // A damaged name must not pass for a file that Node lacks.
            if (readChecked(cached, cached.getEntry(HASH)).lines().anyMatch(name::equals)) {
                throw new ZipException(name);
            }
            return null;
        }
        return readChecked(cached, entry);
    }

    private static String readChecked(ZipFile archive, @Nullable ZipEntry entry) throws IOException {
        if (entry == null) {
            throw new ZipException("an entry is missing");
        }
        try (InputStream in = archive.getInputStream(entry)) {
            byte[] bytes = in.readAllBytes();
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            if (checksum.getValue() != entry.getCrc()) {
                throw new ZipException(entry.getName());
            }
            return new String(bytes, UTF_8);
        }
    }

    private Map<String, byte[]> export() {
        try {
            Map<String, byte[]> entries =
                    split(NodeProcess.run(node.executable(), NodeLibrary.required("export.js"), "--expose-internals"));
            byte[] hash = entries.get(HASH);
            if (hash == null || !entries.containsKey("lib/events.js")) {
                throw new IOException("its answer is incomplete");
            }
            entries.put(HASH, (new String(hash, UTF_8) + "\n" + String.join("\n", entries.keySet())).getBytes(UTF_8));
            cache.keep(file(), zip(entries));
            return entries;
        } catch (IOException | NumberFormatException | IndexOutOfBoundsException e) {
            String message = "this Node " + node.version() + " does not hand over its library: " + e.getMessage();
            throw new Refusal(
                    Refusal.Kind.IO, message, new Place(node.executable().toString(), 0));
        }
    }

    private static Map<String, byte[]> split(byte[] stream) {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        for (int start = 0; start < stream.length; ) {
            int lineEnd = start;
            while (stream[lineEnd] != '\n') {
                lineEnd++;
            }
            String[] header = new String(stream, start, lineEnd - start, UTF_8).split(" ", 2);
            start = lineEnd + 1 + Integer.parseInt(header[1]);
            entries.put(header[0], Arrays.copyOfRange(stream, lineEnd + 1, start));
        }
        return entries;
    }

    private static byte[] zip(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
