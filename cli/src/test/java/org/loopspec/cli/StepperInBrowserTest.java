package org.loopspec.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.loopspec.Loopspec;
import org.loopspec.conformance.real.Browser;

class StepperInBrowserTest extends InBrowser {
    private static final String SAMPLES = "src/test/resources/org/loopspec/cli/explain/";

    /** One of each way to schedule work, between lines that print at once. */
    private static final String QUIZ = """
            console.log('open');
            process.nextTick(function early() { console.log('early'); });
            setTimeout(function timer() { console.log('timer'); }, 0);
            new Promise(function executor(resolve) {
              console.log('executor');
              resolve();
            }).then(function settled() { console.log('settled'); });
            (async function body() { console.log('body'); })();
            setImmediate(function soon() { console.log('soon'); });
            process.nextTick(function late() { console.log('late'); });
            console.log('shut');
            """;

    /** Texts that mean something to HTML, JSON or the page's template. */
    private static final List<String> AWKWARD = List.of(
            "</script><!-- <b>bold</b>",
            "\"double\" 'single' &amp; ]]>",
            "back\\slash \\N \\n \\\\",
            "😀 事件循環",
            "dpi=1.2.3 /*DATA*/ $1");

    private void open(String name, String text) throws IOException {
        show("explain", file(name, text));
    }

    private void show(String command, String program) {
        Invocation result = Invocation.of(command, program, "-o", folder + "/run.html");
        assertTrue(result.out().contains("Wrote"), result::toString);
        page.navigate(folder.resolve("run.html").toUri().toString());
    }

    private void stepUntil(String headline) {
        for (int steps = 0; steps < 100 && !page.textContent("#what").startsWith(headline); steps++) {
            page.keyboard().press("ArrowRight");
        }
        assertTrue(page.textContent("#what").startsWith(headline), headline);
    }

    @Test
    void stepsThroughANodeRun() throws IOException {
        open("main.js", QUIZ);
        assertEquals(8, page.locator(".ring .lane").count());
        stepUntil("Prints executor");
        assertEquals(List.of("main script", "top level", "executor"), texts("#stack li"));
        assertEquals("5", page.getAttribute("#source .current", "data-line"));
        stepUntil("Prints shut");
        assertEquals(List.of("tick early (line 2)", "tick late (line 10)"), texts("[data-lane=nextTick] li"));
        page.click("#forward");
        assertEquals("tick", page.textContent("#rule"));
        assertEquals(List.of("tick late (line 10)"), texts("[data-lane=nextTick] li"));
        page.click("#back");
        assertEquals(2, texts("[data-lane=nextTick] li").size());
        assertEquals("open\nexecutor\nbody\nshut\n", page.textContent("#output"));
    }

    @Test
    void switchesOutcomesAndShowsWhereTheyPart() throws IOException {
        Loopspec quiz = Loopspec.of("main.js", QUIZ);
        open("main.js", QUIZ);
        assertFalse(page.isVisible("#parting"));
        page.selectOption("#outcome", "1");
        page.click("#parting");
        assertTrue(page.textContent("#what").endsWith("is not yet due"));
        assertTrue(page.textContent("#remark").contains("the clock was read at 0 ms, and the deadline is at 1 ms"));
        assertTrue(page.textContent("#remark").contains("parts from the usual run"));
        page.click("#last");
        assertEquals(quiz.outcomes().all().get(1).stdout(), page.textContent("#output"));
        page.keyboard().press("[");
        page.keyboard().press("End");
        assertEquals(quiz.run().output().stdout(), page.textContent("#output"));
    }

    @Test
    void stepsThroughAPageRunWithItsTimeline() throws IOException {
        open("page.html", """
                <p id="p">old</p>
                <script>
                requestAnimationFrame(function draw() { p.textContent = 'new'; console.log('frame'); });
                setTimeout(function wake() { console.log('timer'); }, 0);
                </script>
                """);
        stepUntil("Queues 0 ms timer");
        assertEquals(
                1,
                texts("[data-lane=rendering] li").stream()
                        .filter(name -> name.contains("draw"))
                        .count());
        page.click("#timeline .frame");
        assertEquals("frame-callback", page.textContent("#rule"));
        stepUntil("On screen");
        assertTrue(page.textContent("#output").startsWith("timer\nframe\n"));
        page.selectOption("#outcome", "1");
        page.click("#last");
        assertEquals(List.of("frame\n", "timer\n"), texts("#output .stdout"));
    }

    @Test
    void awkwardTextAppearsAsItIs() throws IOException {
        StringBuilder text = new StringBuilder();
        AWKWARD.forEach(line -> text.append("// " + line + "\nconsole.log(`" + line.replace("\\", "\\\\") + "`);\n"));
        open("<b>&amp;.js", text.toString());
        page.keyboard().press("End");
        assertEquals("<b>&amp;.js on node24", page.textContent("#title"));
        assertEquals(text.toString().lines().toList(), texts("#source > div"));
        assertEquals(AWKWARD, page.textContent("#output").lines().toList());
    }

    @Test
    void scrubsAndPlaysThroughThousandsOfSteps() throws IOException {
        open("long.js", "(async () => { for (let i = 0; i < 3000; i++) await console.log(i); })();");
        int last = Integer.parseInt(page.getAttribute("#scrub", "max"));
        assertTrue(last > 9000);
        page.fill("#scrub", String.valueOf(last - 2));
        page.click("#play");
        page.getByText("Exits with status 0").waitFor();
        assertEquals("Play", page.textContent("#play"));
        assertTrue(page.textContent("#output").endsWith("2998\n2999\n"));
        assertTrue(page.textContent("#output").startsWith("0\n1\n"));
        page.click("#output span:nth-child(1501)");
        assertEquals("Prints 1500", page.textContent("#what"));
    }

    @Test
    void fitsANarrowScreenAndFollowsTheColourScheme() throws IOException {
        open("main.js", QUIZ);
        page.setViewportSize(360, 700);
        stepUntil("Prints shut");
        assertEquals(true, page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
        assumeTrue(browser == Browser.CHROMIUM, "Firefox's driver cannot set the colour scheme");
        String background = "getComputedStyle(document.body).backgroundColor";
        String light = (String) page.evaluate(background);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        assertNotEquals(light, page.evaluate(background));
    }

    @Test
    void showsWaitingFunctionsAndWhenTimersAreDue() {
        show("explain", SAMPLES + "suspended-functions.js");
        stepUntil("Prints timeout");
        assertEquals(
                List.of("fetchUser (line 12) waits for sleep(25)", "main (line 20) waits for fetchUser()"),
                texts("#suspended li"));
        List<String> timers = texts("[data-lane=timers] li");
        assertTrue(
                String.join("; ", timers).matches("10 ms interval .* due .*; 25 ms timer .* due at \\d+ ms"),
                timers::toString);
        stepUntil("Calls await in main (line 20)");
        page.keyboard().press("End");
        assertEquals(List.of(), texts("#suspended li"));
    }

    @Test
    void followsAFailingRunIntoAnotherFile() {
        show("check", SAMPLES + "two-files/main.js");
        assertTrue(page.textContent("#failure").startsWith("This run fails."));
        assertEquals(List.of("main.js", "ui.js"), texts("#files button"));
        page.click("#parting");
        assertEquals("ui.js", page.textContent("#files .current"));
        assertEquals("4", page.getAttribute("#source .current", "data-line"));
        page.click("#files button:first-child");
        page.click("#source [data-line='3']");
        assertEquals("3", page.getAttribute("#source .current", "data-line"));
        page.click("#failing");
        assertEquals("fails", page.getAttribute("#now", "class"));
    }

    @Test
    void theAddressKeepsThePlace() throws IOException {
        open("main.js", QUIZ);
        page.click("#compare");
        assertEquals(List.of("soon\n", "timer\n"), texts("#columns .differs"));
        page.click("#columns .differs >> nth=0");
        String step = page.textContent("#count").split(" ", -1)[1];
        page.waitForFunction("step => location.hash.startsWith(`#run=2&step=${step}`)", step);
        page.reload();
        assertEquals("Prints soon", page.textContent("#what"));
        assertEquals("1", page.inputValue("#outcome"));
    }

    @Test
    void thePanelsAreInSightOnALaptopAndOnAPhone() {
        show("explain", SAMPLES + "suspended-functions.js");
        stepUntil("Prints timeout");
        page.setViewportSize(1366, 650);
        for (String panel : List.of("source", "loop", "stack", "suspended", "output")) {
            assertTrue(bottomOf("#" + panel + "-panel") <= 650, panel);
        }
        page.setViewportSize(390, 700);
        assertTrue(bottomOf("[data-lane=timers]") <= 700);
        assertEquals(true, page.evaluate("what.scrollHeight <= what.clientHeight"));
    }

    private double bottomOf(String selector) {
        BoundingBox box = page.locator(selector).boundingBox();
        return box.y + box.height;
    }
}
