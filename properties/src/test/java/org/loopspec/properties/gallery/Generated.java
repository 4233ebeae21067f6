package org.loopspec.properties.gallery;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Files that are made from the code. A test fails if one is stale, unless it has been asked to write them. */
final class Generated {
    static final boolean WRITE = Boolean.getBoolean("loopspec.write");

    private Generated() {}

    static void keep(Path file, String text) throws IOException {
        if (WRITE) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
        }
        String kept = Files.exists(file) ? Files.readString(file).replace("\r\n", "\n") : "";
        assertEquals(text, kept, file.normalize() + " is stale; `mvn -q -Pgallery test` writes it anew");
    }

    static String row(Object... cells) {
        return Stream.of(cells).map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    static String heading(Object... cells) {
        return row(cells) + "|" + "---|".repeat(cells.length) + "\n";
    }
}
