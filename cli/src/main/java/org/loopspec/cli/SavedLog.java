package org.loopspec.cli;

import static java.nio.charset.StandardCharsets.UTF_16;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.loopspec.runtime.engine.ProjectFiles;

/** A log as a shell or a CI system saved it. */
final class SavedLog {
    private static final String TIME =
            "(?:\\d{4}-\\d\\d-\\d\\d[T ])?\\d\\d:\\d\\d:\\d\\d(?:[.,]\\d+)?(?:Z|[+-]\\d\\d:?\\d\\d)?";

    /** The names of the job and the step, which {@code gh run view --log} puts before the time. */
    private static final String STEP = "(?:[^\\t\\n]*\\t[^\\t\\n]*\\t\\uFEFF?)?";

    /** A time at the start of a line, bare or in brackets, perhaps with GitLab's name for the stream. */
    private static final Pattern STAMP =
            Pattern.compile("(?m)^" + STEP + "(?:" + TIME + "(?: \\d\\d[OE])?|\\[" + TIME + "])(?: |$)");

    private SavedLog() {}

    /** The ways to read it: without its timestamps, if each line has one; and as it is, since the program may print them. */
    static List<String> readings(Path file, byte[] bytes) {
        // PowerShell's > writes UTF-16, with a byte-order mark.
        boolean isWide = bytes.length > 1 && (bytes[0] & 0xFF) + (bytes[1] & 0xFF) == 0xFF + 0xFE;
        String text = isWide ? new String(bytes, UTF_16) : ProjectFiles.decode(file, bytes);
        boolean isStamped = !text.isBlank()
                && text.lines()
                        .allMatch(line -> line.isBlank() || STAMP.matcher(line).lookingAt());
        if (!isStamped) {
            return List.of(text);
        }
        String bare = STAMP.matcher(text).replaceAll("");
        // Jenkins puts a second space after the time.
        boolean isPadded = bare.lines().allMatch(line -> line.isEmpty() || line.startsWith(" "));
        return isPadded ? List.of(bare.replaceAll("(?m)^ ", ""), bare, text) : List.of(bare, text);
    }
}
