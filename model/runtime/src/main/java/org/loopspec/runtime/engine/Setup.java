package org.loopspec.runtime.engine;

import java.nio.file.Path;
import java.util.Objects;

/**
 * A program and its circumstances.
 *
 * @param file the entry's absolute path, which need not exist if its text came from elsewhere
 * @param text the entry's source
 */
public record Setup(Path file, String text, ProjectFiles files, Circumstances circumstances) {
    /** A program is run from the folder that holds it, and a test file from its project's. */
    public Path workingFolder() {
        return circumstances.tests().isPresent()
                ? circumstances.tests().get().folder()
                : Objects.requireNonNull(file.getParent());
    }
}
