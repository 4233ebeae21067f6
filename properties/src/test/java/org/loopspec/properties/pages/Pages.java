package org.loopspec.properties.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.loopspec.Loopspec;
import org.loopspec.Output;
import org.loopspec.browser.dom.render.Screen;
import org.loopspec.loop.Event;

/** Questions that the tests of pages ask. */
final class Pages {
    private Pages() {}

    static Loopspec page(String markup, String script) {
        return Loopspec.of("page.html", "<!doctype html>" + markup + "<script>" + script + "</script>");
    }

    /** The lines of every output, from a search that must be complete. */
    static Set<List<String>> outputs(Loopspec page) {
        return page.outputs().orElseThrow().stream().map(Output::lines).collect(Collectors.toSet());
    }

    static void assertAlwaysPrints(Loopspec page, String... lines) {
        assertEquals(Set.of(List.of(lines)), outputs(page));
    }

    /** What the usual run paints after the page first appears. */
    static List<String> repaints(Loopspec page) {
        List<String> paints = new ArrayList<>();
        page.run(event -> {
            if (event instanceof Event.Noted note && note.topic().equals(Screen.TOPIC)) {
                paints.add(note.text());
            }
        });
        paints.removeIf(paint -> paint.startsWith("first paint"));
        return paints;
    }
}
