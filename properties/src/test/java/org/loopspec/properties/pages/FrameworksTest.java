package org.loopspec.properties.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.loopspec.LogVerdict;
import org.loopspec.Loopspec;
import org.loopspec.Refusal;
import org.loopspec.Schedule;
import org.loopspec.Verdict;
import org.loopspec.runtime.engine.UserAction;

/** Real frameworks, unchanged, print what they printed in Chromium. */
@Tag("hosts")
class FrameworksTest {
    private static final Path FOLDER = Path.of("frameworks");

    /** jQuery 3 measures test elements before it reads any style, which needs layout. */
    private static final String NEEDS_LAYOUT = "jquery-deferred.html";

    @BeforeAll
    static void needsThePackages() {
        assumeTrue(Files.exists(FOLDER.resolve("pages/svelte-list.bundle.js")), "see frameworks/README.md");
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER.resolve("pages"))) {
            return files.filter(file -> file.toString().endsWith(".html"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void whatChromiumPrintedIsPossible(Path file) throws IOException {
        List<UserAction> actions = new ArrayList<>();
        List<String> seen = new ArrayList<>();
        try (JsonParser json = new JsonFactory()
                .createParser(Path.of(file.toString().replace(".html", ".json")).toFile())) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token == JsonToken.VALUE_STRING && json.getParsingContext().inArray()) {
                    String action = json.getText();
                    actions.add(action.contains("=") ? UserAction.typing(action) : UserAction.click(action));
                } else if (token == JsonToken.VALUE_STRING) {
                    seen.add(json.getText());
                }
            }
        }
        Loopspec opened = Loopspec.of(file);
        Loopspec page = opened.under(opened.circumstances().withActions(actions));
        if (file.endsWith(NEEDS_LAYOUT)) {
            assertEquals(
                    Refusal.Kind.UNSUPPORTED,
                    assertThrows(Refusal.class, page::run).kind());
            return;
        }
        String usual = page.run().output().stdout();
        assertTrue(!seen.isEmpty(), "nothing was recorded");
        for (String stdout : seen) {
            if (!stdout.equals(usual)) {
                assertInstanceOf(LogVerdict.Possible.class, page.explain(stdout, false), stdout);
            }
        }
    }

    @Test
    void aDoubleSubmitInVueIsFoundAndItsRepairHolds() {
        assertRacesFor("button#pay", race("pay").clicking("#pay", "#pay"));
        assertEquals(
                Verdict.Result.HOLDS,
                race("pay-fixed").clicking("#pay", "#pay").check().result());
    }

    @Test
    void aStaleSearchInReactIsFoundAndItsRepairHolds() {
        assertRacesFor("setShown", race("search").typing("#q", "ab"));
        assertEquals(
                Verdict.Result.HOLDS,
                race("search-fixed").typing("#q", "ab").check().result());
    }

    private static void assertRacesFor(String what, Loopspec page) {
        Schedule failing = page.check().failure().orElseThrow().outcome().schedule();
        assertEquals(what, page.cause(failing).races().get(0).what());
    }

    private static Loopspec race(String name) {
        return Loopspec.of(FOLDER.resolve("races/" + name + ".html")).impatient();
    }
}
