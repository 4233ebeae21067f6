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

    @TestFactory
    List<DynamicTest> printsWhatNodePrints() throws IOException {
        return recordingsIn("language");
    }

    static List<DynamicTest> recordingsIn(String resources) throws IOException {
        Path folder = Path.of("src/test/resources", resources);
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".txt"))
                    .sorted()
                    .map(name -> DynamicTest.dynamicTest(name, () -> compare(folder, name)))
                    .toList();
        }
    }

    private static void compare(Path folder, String recording) throws Exception {
        String[] parts = recording.split("\\.", -1);
        Path module = folder.resolve(parts[0] + ".mjs");
        Path program = Files.exists(module) ? module : folder.resolve(parts[0] + ".js");
        Engine engine = Engine.node(Integer.parseInt(parts[1].substring("node".length())));
        String expected = Shell.read(folder.resolve(recording));
        assertEquals(expected, Shell.onLargeStack(() -> new Shell(engine).runFile(program)));
        Shell eager = new Shell(engine);
        eager.vm.setTranslationThreshold(0);
        assertEquals(expected, Shell.onLargeStack(() -> eager.runFile(program)), "with every function translated");
    }
}
