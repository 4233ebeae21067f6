package org.loopspec.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ReproCommandTest extends InFolder {
    @Test
    void theCommandShownRunsTheFolderAndNotAFileOfItsName() throws IOException {
        Path program = Path.of(file("bug.js", "console.log(1);"));
        String shadowed = repro(program, "bug");
        assertTrue(shadowed.contains("index.js"), shadowed);
        String plain = repro(program, "report");
        assertTrue(plain.matches("(?s).*report'?` prints.*"), plain);
    }

    private static String repro(Path program, String folder) {
        return Invocation.of(
                        "repro",
                        program.toString(),
                        "--outcome",
                        "1",
                        "-o",
                        program.resolveSibling(folder).toString())
                .out();
    }
}
