package org.loopspec;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.loopspec.runtime.engine.ProjectFiles;

/**
 * The entry of a program.
 *
 * @param file an absolute path, whose name says what kind of program this is, and beside which its imports are found
 */
public record Source(Path file, String text) {
    /** Reads a file. It throws a {@link Refusal} if it cannot. */
    public static Source read(Path file) {
        byte[] bytes = ProjectFiles.read(file);
        try {
            return new Source(file.toRealPath(), ProjectFiles.decode(file, bytes));
        } catch (IOException e) {
            throw Refusal.unreadable(file, e);
        }
    }

    /** Text that stands for a file of this name in the working folder. */
    public static Source of(String name, String text) {
        return new Source(Path.of(name).toAbsolutePath(), text);
    }

    public boolean isPage() {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".html") || name.endsWith(".htm");
    }
}
