package org.loopspec.js;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each NAME.nodeN.txt is what that version of Node printed for the program NAME beside it. */
class LanguageTest {
    private static final Path PROGRAMS = Path.of("src/test/resources/language");

    @TestFactory
    List<DynamicTest> printsWhatNodePrints() throws IOException {
        try (Stream<Path> files = Files.list(PROGRAMS)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".txt"))
                    .sorted()
                    .map(name -> DynamicTest.dynamicTest(name, () -> compare(name)))
                    .toList();
        }
    }

    private static void compare(String recording) throws Exception {
        String[] parts = recording.split("\\.", -1);
        Path module = PROGRAMS.resolve(parts[0] + ".mjs");
        Path program = Files.exists(module) ? module : PROGRAMS.resolve(parts[0] + ".js");
        Shell shell = new Shell(Engine.node(Integer.parseInt(parts[1].substring("node".length()))));
        assertEquals(Shell.read(PROGRAMS.resolve(recording)), Shell.onLargeStack(() -> shell.runFile(program)));
    }
}
