package org.loopspec.counterexamples.stepper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.counterexamples.Samples;

class StepperTest {
    @Test
    void aProgramsTextCannotLeaveThePagesDataAndNothingIsLoaded() {
        Document page = Jsoup.parse(Samples.page(Samples.awkward(), "</title><b>"));
        assertEquals(3, page.select("script").size());
        assertEquals(0, page.select("b, [src], [href]").size());
        assertFalse(page.getElementById("data").data().contains("<"));
    }

    @Test
    void aLongRunTakesFewBytesForEachBeat() {
        Loopspec program = Samples.program("(async () => { for (let i = 0; i < 3000; i++) await console.log(i); })();");
        assertTrue(Samples.page(program, "long").length()
                < 80 * Samples.usual(program).beats().size());
    }

    @Test
    void theTimelineShowsTheFrameThatALongTaskHoldsUp() {
        Loopspec program = Samples.program("""
                requestAnimationFrame(() => {});
                const end = Date.now() + 100;
                while (Date.now() < end);
                """).on(Host.BROWSER);
        List<Span> spans = Span.of(Samples.usual(program));
        assertTrue(spans.get(0).end() - spans.get(0).start() >= 99, spans::toString);
        assertTrue(spans.stream().filter(Span::frame).findFirst().orElseThrow().start()
                >= spans.get(0).end());
        assertEquals(List.of(), Span.of(Samples.usual(Samples.program(Samples.QUIZ))));
    }
}
