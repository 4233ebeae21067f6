package org.loopspec.counterexamples.stepper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.ColorScheme;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.loopspec.Loopspec;
import org.loopspec.counterexamples.Samples;

/** Needs {@code chromium} and {@code node} on the path. */
@Tag("hosts")
class StepperInChromiumTest {
    private static Playwright playwright;
    private static Browser chromium;

    @TempDir
    Path folder;

    private Page page;
    private final List<String> faults = new ArrayList<>();

    @BeforeAll
    static void launch() {
        playwright = Playwright.create(new Playwright.CreateOptions()
                .setEnv(Map.of(
                        "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD",
                        "1",
                        "PLAYWRIGHT_NODEJS_PATH",
                        onPath("node").toString())));
        chromium = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(onPath("chromium"))
                        .setArgs(List.of(
                                "--disable-background-networking",
                                "--no-proxy-server",
                                "--host-resolver-rules=MAP * ~NOTFOUND")));
    }

    private static Path onPath(String name) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .map(directory -> Path.of(directory, name))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new AssertionError(name + " is not on the path"));
    }

    @AfterAll
    static void quit() {
        if (playwright != null) {
            playwright.close();
        }
    }

    @AfterEach
    void thePageThrewNothingAndAskedForNothing() {
        page.context().close();
        assertEquals(List.of(), faults);
    }

    private void open(Loopspec program, String title) throws IOException {
        String address = Files.writeString(folder.resolve("run.html"), Samples.page(program, title))
                .toUri()
                .toString();
        page = chromium.newContext(new Browser.NewContextOptions().setOffline(true))
                .newPage();
        page.onPageError(faults::add);
        page.onConsoleMessage(message -> faults.add(message.text()));
        page.onRequest(request -> faults.addAll(request.isNavigationRequest() ? List.of() : List.of(request.url())));
        page.navigate(address);
    }

    private List<String> texts(String selector) {
        return page.locator(selector).allTextContents();
    }

    private void stepUntil(String headline) {
        for (int steps = 0; steps < 100 && !page.textContent("#what").startsWith(headline); steps++) {
            page.keyboard().press("ArrowRight");
        }
        assertTrue(page.textContent("#what").startsWith(headline), headline);
    }

    @Test
    void stepsThroughANodeRun() throws IOException {
        open(Samples.program(Samples.QUIZ), "quiz");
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
        Loopspec quiz = Samples.program(Samples.QUIZ);
        open(quiz, "quiz");
        assertFalse(page.isVisible("#parting"));
        page.selectOption("#outcome", "1");
        page.click("#parting");
        assertTrue(page.textContent("#what").endsWith("is not yet due"));
        assertTrue(page.textContent("#remark").contains("parts from the usual run"));
        page.click("#last");
        assertEquals(quiz.outcomes().all().get(1).stdout(), page.textContent("#output"));
        page.keyboard().press("[");
        page.keyboard().press("End");
        assertEquals(quiz.run().output().stdout(), page.textContent("#output"));
    }

    @Test
    void stepsThroughAPageRunWithItsTimeline() throws IOException {
        open(Loopspec.of("page.html", """
                <p id="p">old</p>
                <script>
                requestAnimationFrame(function draw() { p.textContent = 'new'; console.log('frame'); });
                setTimeout(function wake() { console.log('timer'); }, 0);
                </script>
                """), "page");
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
        Loopspec program = Samples.awkward();
        open(program, Samples.AWKWARD.get(0));
        page.keyboard().press("End");
        assertEquals(Samples.AWKWARD.get(0), page.textContent("#title"));
        assertEquals(program.source().text().lines().toList(), texts("#source > div"));
        assertEquals(
                Samples.AWKWARD,
                page.textContent("#output")
                        .lines()
                        .limit(Samples.AWKWARD.size())
                        .toList());
    }

    @Test
    void scrubsAndPlaysThroughThousandsOfSteps() throws IOException {
        open(Samples.program("(async () => { for (let i = 0; i < 3000; i++) await console.log(i); })();"), "long");
        int last = Integer.parseInt(page.getAttribute("#scrub", "max"));
        assertTrue(last > 9000);
        page.fill("#scrub", String.valueOf(last - 2));
        page.click("#play");
        page.getByText("Exits with status 0").waitFor();
        assertEquals("Play", page.textContent("#play"));
        assertTrue(page.textContent("#output").endsWith("2998\n2999\n"));
    }

    @Test
    void fitsANarrowScreenAndFollowsTheColourScheme() throws IOException {
        open(Samples.program(Samples.QUIZ), "quiz");
        page.setViewportSize(360, 700);
        stepUntil("Prints shut");
        assertEquals(true, page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
        String background = "getComputedStyle(document.body).backgroundColor";
        String light = (String) page.evaluate(background);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        assertNotEquals(light, page.evaluate(background));
    }
}
