package org.loopspec.runtime.engine;

import io.vavr.control.Option;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.loopspec.loop.time.Moment;

/**
 * A program and its circumstances.
 *
 * @param file the entry's absolute path, which need not exist if its text came from elsewhere
 * @param text the entry's source
 * @param horizon timers and frames that are due after it never fire
 * @param hidden whether a page is in a background tab
 * @param clicks the selectors that a user clicks, in order
 */
public record Setup(
        Path file, String text, ProjectFiles files, Option<Moment> horizon, boolean hidden, List<String> clicks) {
    /** The program is run from the folder that holds it. */
    public Path workingFolder() {
        return Objects.requireNonNull(file.getParent());
    }
}
