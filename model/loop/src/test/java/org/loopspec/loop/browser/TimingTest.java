package org.loopspec.loop.browser;

import static org.loopspec.loop.browser.ScriptedPage.HERE;
import static org.loopspec.loop.browser.ScriptedPage.HTML;
import static org.loopspec.loop.browser.ScriptedPage.REAL;
import static org.loopspec.loop.browser.ScriptedPage.job;
import static org.loopspec.loop.browser.ScriptedPage.page;
import static org.loopspec.loop.browser.ScriptedPage.timer;

import io.vavr.collection.List;
import java.util.Iterator;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** When things usually happen, and what lag the other orders need. */
class TimingTest {
    /** An interval that does something else on each tick, and is cleared by the last. */
    @SafeVarargs
    static void interval(BrowserOperations s, long period, Consumer<BrowserOperations>... ticks) {
        Iterator<Consumer<BrowserOperations>> rest = List.of(ticks).iterator();
        s.timers()
                .set(
                        0,
                        job("tick", t -> {
                            rest.next().accept(t);
                            if (!rest.hasNext()) {
                                t.timers().clear(t.current().stack().head());
                            }
                        }),
                        period,
                        true,
                        HERE);
    }

    static void rest(BrowserOperations unused) {}

    @Test
    void aLateTickMayCatchUpPastATimeoutThatWasSetLater() {
        Consumer<BrowserOperations> timeout = t -> timer(t, 10, job("timer"));
        Consumer<BrowserOperations> ticks = s -> interval(s, 10, TimingTest::rest, TimingTest::rest);
        page(HTML, ticks.andThen(timeout)).allows("tick timer tick");
        page(REAL, ticks.andThen(timeout)).allows("tick timer tick", "tick tick timer (10)");
        page(REAL, ticks.andThen(s -> s.queueTask(TaskSource.POSTED_MESSAGE, job("", timeout))))
                .allows("tick timer tick", "tick tick timer (5)");
    }

    @Test
    void onlyFirefoxLetsAShortTimerPassTheFifthOfAChain() {
        Consumer<BrowserOperations> fourth = s -> {
            timer(s, 0, job("fifth"));
            s.queueTask(TaskSource.POSTED_MESSAGE, job("", t -> timer(t, 0, job("fresh"))));
        };
        Consumer<BrowserOperations> chain = fourth;
        for (int i = 0; i < 4; i++) {
            Consumer<BrowserOperations> rest = chain;
            chain = s -> timer(s, 0, job("", rest));
        }
        page(HTML, chain).allows("fifth fresh");
        page(REAL, chain).allows("fifth fresh", "fresh fifth");
    }

    @Test
    void aTimerThatIsDueAfterTheHorizonNeverFires() {
        page(HTML, s -> timer(s, 10, job("a"))).until(10).allows("a", "endless (1)");
        page(HTML, s -> timer(s, 10, job("a", t -> timer(t, 0, job("b")))))
                .until(10)
                .allows("a b", "endless (1)", "a endless (1)");
        page(HTML, s -> s.frames().requestFrame(0, job("a", t -> t.frames().requestFrame(0, job("b")))))
                .until(10)
                .allows("a endless", "endless (11)");
    }

    @Test
    void aFrameHoldsBackTheNextEvenIfThatIsRequestedLater() {
        page(
                        REAL,
                        s -> s.frames()
                                .requestFrame(
                                        0,
                                        job(
                                                "a",
                                                t -> timer(t, 1, job("", u -> {
                                                    u.frames().requestFrame(0, job("b"));
                                                    timer(u, 4, job("4"));
                                                })))))
                .allows("a 4 b", "a b 4 (6)");
    }
}
