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
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Output;

/** Each program has beside it, in NAME.out, what real Node 24 prints for it, or Chromium and Firefox both. */
class LibrariesTest {
    private static final Path PROGRAMS = Path.of("src/test/resources/apis").toAbsolutePath();

    @TestFactory
    List<DynamicTest> programsPrintWhatNodePrints() throws IOException {
        return programs("node", Host.NODE24);
    }

    @TestFactory
    List<DynamicTest> pagesPrintWhatBrowsersPrint() throws IOException {
        return programs("browser", Host.BROWSER);
    }

    private static List<DynamicTest> programs(String folder, Host host) throws IOException {
        try (Stream<Path> files = Files.list(PROGRAMS.resolve(folder))) {
            return files.filter(file -> file.toString().endsWith(".js"))
                    .sorted()
                    .map(file -> dynamicTest(file.getFileName().toString(), () -> check(file, host)))
                    .toList();
        }
    }

    private static void check(Path file, Host host) throws IOException {
        Output output = Loopspec.of(file).on(host).run().output();
        String expected = Files.readString(
                file.resolveSibling(file.getFileName().toString().replace(".js", ".out")));
        assertEquals(expected, output.stdout(), output.stderr());
        assertEquals(0, output.ending().status(), output.stderr());
    }
}
