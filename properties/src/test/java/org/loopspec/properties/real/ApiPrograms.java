package org.loopspec.properties.real;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.loopspec.Loopspec;

/** Random programs that call Node's APIs, with edge arguments, and count the jobs and ticks around each call. */
final class ApiPrograms {
    private static final Path RESOURCES = Path.of("src/test/resources/org/loopspec/properties/real");

    /** An innermost choice of {@code api-calls.txt}. */
    private static final Pattern HOLE =
            Pattern.compile("<<((?:(?!<<|\\[\\[).)*?)>>(?!>)|\\[\\[((?:(?!<<|\\[\\[).)*?)]](?!])");

    private static final List<String> EDGES = List.of(
            "undefined",
            "null",
            "0",
            "-1",
            "1.5",
            "NaN",
            "''",
            "'x'",
            "true",
            "1n",
            "Symbol()",
            "({})",
            "[ ]",
            "(() => {})");

    private final String prelude;
    private final List<String> calls;
    private final SplittableRandom random;

    ApiPrograms(long seed) throws IOException {
        prelude = Files.readString(RESOURCES.resolve("probe.js"));
        calls = Files.readAllLines(RESOURCES.resolve("api-calls.txt")).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
        random = new SplittableRandom(seed);
    }

    /** A call with its arguments chosen. About one of them is an edge value. */
    String nextCall() {
        String call = calls.get(random.nextInt(calls.size()));
        int arguments = call.split("<<", -1).length;
        for (Matcher hole = HOLE.matcher(call); hole.find(); hole = HOLE.matcher(call)) {
            boolean isEdge = hole.group(1) != null && random.nextInt(arguments) == 0;
            List<String> values = isEdge
                    ? EDGES
                    : List.of(Objects.requireNonNullElse(hole.group(1), hole.group(2))
                            .split("\\|", -1));
            call = call.substring(0, hole.start())
                    + values.get(random.nextInt(values.size()))
                    + call.substring(hole.end());
        }
        return call;
    }

    Loopspec program(String call) {
        return Loopspec.of("main.js", prelude + "probe('call', (done, hear) => " + call + ");\n");
    }
}
