package org.loopspec.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** Tests that each have an empty folder to put programs in. */
abstract class InFolder {
    @TempDir
    Path folder;

    /** Writes a file and the folders above it, and gives its path. */
    final String file(String name, String text) throws IOException {
        Path path = folder.resolve(name);
        Files.createDirectories(path.getParent());
        return Files.writeString(path, text).toString();
    }
}
