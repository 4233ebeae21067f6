package org.loopspec.hosts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.loopspec.Loopspec;
import org.loopspec.Output;

/** Each program has beside it, in NAME.out, what real Node 24 prints for it. */
class LibrariesTest {
    private static final Path PROGRAMS = Path.of("src/test/resources/apis").toAbsolutePath();

    @TestFactory
    List<DynamicTest> programsPrintWhatNodePrints() throws IOException {
        try (Stream<Path> files = Files.list(PROGRAMS)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".js"))
                    .sorted()
                    .map(name -> dynamicTest(name, () -> check(name)))
                    .toList();
        }
    }

    private static void check(String name) throws IOException {
        Output output = Loopspec.of(PROGRAMS.resolve(name)).run().output();
        assertEquals(Files.readString(PROGRAMS.resolve(name.replace(".js", ".out"))), output.stdout(), output.stderr());
        assertEquals(0, output.ending().status(), output.stderr());
    }
}
