package org.loopspec.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PlaygroundInBrowserTest extends InBrowser {
    private static final String PROGRAM = "setTimeout(() => console.log('timer'));\n";

    private void awaitStatus(String start) {
        page.waitForFunction("start => document.getElementById('status').textContent.startsWith(start)", start);
    }

    @Test
    void theOutcomesFollowEachEditAndTheFileStays() throws IOException {
        String file = file("main.js", PROGRAM);
        try (RunningPlayground playground = RunningPlayground.of("play", file)) {
            page.navigate(playground.address());
            awaitStatus("1 output.");
            page.click("#editor");
            page.keyboard().type("setImmediate(() => console.log('immediate')");
            awaitStatus(file + ":2: syntax error");
            assertEquals(1, page.locator(".faulty").count());
            page.keyboard().type(");");
            awaitStatus("2 outputs.");
            page.frameLocator("#stepper").getByText("Exactly 2 outputs.").waitFor();
            page.selectOption("#example", "9");
            awaitStatus("1 output.");
            assertEquals("browser", page.inputValue("#host"));
            assertEquals("#save", page.inputValue("#clicks"));
        }
        assertEquals(PROGRAM, Files.readString(Path.of(file)));
    }
}
