package org.loopspec.properties.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.loopspec.properties.pages.Pages.assertAlwaysPrints;
import static org.loopspec.properties.pages.Pages.outputs;
import static org.loopspec.properties.pages.Pages.page;
import static org.loopspec.properties.pages.Pages.repaints;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.loopspec.Loopspec;
import org.loopspec.Outcomes;
import org.loopspec.Refusal;

/** What recordings of real browsers cannot show: refusals, paints, and the cost of keeping track of them. */
class DomTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <p id=p></p>                          | p.animate([], 1)                            | animate
            <p id=p></p>                          | p.contentEditable = true                    | contentEditable
            <p id=p></p>                          | p.matches(':hover')                         | :hover
            <p id=p>text</p>                      | console.log(p.offsetHeight)                 | offsetHeight of p#p
            <p id=p></p>                          | p.getBoundingClientRect().top               | DOMRectReadOnly.top
            <p id=p style='width: 50%'></p>       | getComputedStyle(p).width                   | computed value of width
            <style>@media print{p{color:red}}</style><p id=p> | getComputedStyle(p).color        | a style sheet may set it
            <style>p:lang(en){color:red}</style><p id=p> | getComputedStyle(p).color              | a style sheet may set it
            <style>body{p{color:red}}</style><p id=p> | getComputedStyle(p).color               | a style sheet may set it
            <link rel=stylesheet href=//a.test/a.css><p id=p> | p.ontransitionend = () => {}             | transitionend from a linked sheet
            <style>p{animation:a 1s}</style><p id=p> | p.onanimationend = () => {}                 | animationend from a style sheet
            <p id=p style='transition:1s'></p>    | p.ontransitionend = () => {}; p.offsetWidth; document.body.style.color = 'red' | follows from color
            <form id=p><input pattern=a value=b></form> | p.requestSubmit()                     | validating input
            <form id=p><input name=a><input name=a></form> | p.a                                | the elements named a
            <select id=p multiple></select>       | p.value                                     | a list box
            <iframe></iframe>                     | frames[0].addEventListener('storage', () => {}); localStorage.a = 1 | the storage event
            <p id=p></p>                          | p.style.border = 'red 1px'; p.style.border  | wording of border
            <p id=p style='height: 1000px'></p>   | scrollTo(0, 100)                            | scrolling to 100 px
            <p id=p>a</p> | new ResizeObserver(() => p.append('b')).observe(p)                  | whether the size of p#p changes
            <video id=p src=a.webm></video>       | p.oncanplay = () => {}                      | canplay event of <video>
            <a id=p href=other.html></a>          | p.click()                                   | following a link
            <form><button id=p></button></form>   | p.click()                                   | submitting a form
            """)
    void whatNeedsMoreThanTheModelHasIsRefusedByName(String markup, String script, String name) {
        Refusal refusal = assertThrows(Refusal.class, page(markup, "try {" + script + "} catch {}")::outputs);
        assertEquals(Refusal.Kind.UNSUPPORTED, refusal.kind());
        assertTrue(String.valueOf(refusal.getMessage()).contains(name), refusal::getMessage);
    }

    @Test
    void aSizeThatIsReadButNotUsedIsNotRefused() {
        assertAlwaysPrints(
                page(
                        "<p id=p>text</p>",
                        "const size = p.offsetHeight; setTimeout(() => console.log(typeof size)); postMessage(0)"),
                "number");
    }

    @Test
    void aRuleThatOnlyMayApplyHidesOnlyWhatItMaySet() {
        assertAlwaysPrints(
                page(
                        "<style>@media print { p { color: red } b { width: 1px } } p { width: 5px }</style><p id=p>",
                        "console.log(p.offsetWidth)"),
                "5");
    }

    @Test
    void aClassThatHidesAnElementShowsInThePaint() {
        Loopspec page =
                page("<style>.off { display: none }</style><p id=p>a</p>", "p.onclick = () => p.className = 'off'");
        assertEquals(List.of("p#p disappears"), repaints(page.clicking("#p")));
    }

    @Test
    void aLongAnimationIsSearchedCompletely() {
        assertAlwaysPrints(
                page(
                        "",
                        "let n = 0; (function step() { ++n < 1000 ? requestAnimationFrame(step) : console.log(n) })()"),
                "1000");
    }

    @Test
    void aLongCycleOfTasksIsOneOutput() {
        Loopspec page =
                page("", "let n = 0; setInterval(() => { n = (n + 1) % 37; if (n === 0) console.log('round') }, 10)");
        assertEquals(Set.of(page.run().output()), page.outputs().orElseThrow());
    }

    @Test
    void aUserMayAcceptOrDecline() {
        assertEquals(Set.of(List.of("true"), List.of("false")), outputs(page("", "console.log(confirm('Sure?'))")));
    }

    @ParameterizedTest
    @CsvSource({"navigator.userAgent", "localStorage.a = localStorage.b = 1; localStorage.key(0)"})
    void whatDiffersBetweenBrowsersIsSampled(String script) {
        assertFalse(page("", script).outcomes().complete());
    }

    @ParameterizedTest
    @CsvSource({"#none, no element matches it", "#p, p#p is not displayed", "p >, it is not a valid selector"})
    void aClickThatNoUserCouldMakeIsRefused(String selector, String reason) {
        Refusal refusal =
                assertThrows(Refusal.class, page("<p id=p hidden></p>", "").clicking(selector)::run);
        assertEquals("cannot click '" + selector + "': " + reason, refusal.getMessage());
    }

    @Test
    void aPaintNamesWhatAppearsChangesAndMoves() {
        Loopspec page = page(
                "<ul id=list><li>a<li>b</ul><input id=box type=checkbox>",
                "box.onclick = () => list.append(list.firstChild, Object.assign(document.createElement('li'), { textContent: 'c' }))");
        List<String> paints = repaints(page.clicking("#box"));
        assertEquals(1, paints.size());
        assertTrue(
                paints.get(0)
                        .startsWith("ul#list: children reordered; li \"c\" appears; input#box: checked false → true"),
                paints::toString);
    }

    @Test
    void paintsCostTheSearchNoStates() {
        String script =
                "for (const ms of [5, 20, 10, 40]) setTimeout(() => { console.log(ms); node.textContent = ms; }, ms)";
        Outcomes shown = page("<p id=p></p>", "const node = p;" + script).outcomes();
        Outcomes detached =
                page("<p id=p></p>", "const node = p.cloneNode();" + script).outcomes();
        assertEquals(detached.stdouts(), shown.stdouts());
        assertEquals(detached.coverage().states(), shown.coverage().states());
    }

    @Test
    void aScriptFromAnotherFileMayOrMayNotFindThePageRendered(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("fade.js"),
                "p.style.cssText = 'transition: 1s; opacity: 0'; console.log(getComputedStyle(p).opacity)");
        Path page = Files.writeString(
                folder.resolve("page.html"), "<!doctype html><p id=p>a</p><script src=fade.js></script>");
        assertEquals(Set.of(List.of("0"), List.of("1")), outputs(Loopspec.of(page)));
    }

    @Test
    void aValueInTheMiddleOfATransitionIsSampled() {
        Loopspec page = page(
                        "<p id=p style='transition: 1s linear'>a</p>",
                        "p.onclick = () => { p.style.opacity = 0; setTimeout(() => console.log(getComputedStyle(p).opacity), 500) }")
                .clicking("#p");
        assertEquals(0.5, Double.parseDouble(page.run().output().stdout()), 0.03);
        assertFalse(page.outcomes().complete());
    }

    @Test
    void aFrameOfAnotherOriginHasNoContentDocument() {
        assertAlwaysPrints(
                page("<iframe id=f src='data:text/html,a'></iframe>", "onload = () => console.log(f.contentDocument)"),
                "null");
    }

    @Test
    void anElementsIdDoesNotHideAMemberOfItsCollection() {
        assertAlwaysPrints(page("<p id=p><b id=length></b></p>", "console.log(p.children.length)"), "1");
    }

    @Test
    void aPageWithWindowsLineEndsHasTheSameText() {
        assertAlwaysPrints(page("<pre id=p>a\r\nb</pre>", "console.log(p.textContent.length)"), "3");
    }
}
