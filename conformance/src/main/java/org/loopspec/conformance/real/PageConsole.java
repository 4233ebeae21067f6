package org.loopspec.conformance.real;

import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Refusal;
import org.loopspec.loop.Place;

/**
 * The text of a real page's console. No standard fixes how values are shown, so the page keeps its calls as a script,
 * and the model's console words them. Which calls are made, and in what order, is the browser's alone.
 */
final class PageConsole {
    private static final String UNTOLD = "loopspecCannotTell";

    private String script = "";
    private String text = "";
    private boolean missedALine;

    /** The page's own calls never reach the browser's console, so a line that does is a worker's. */
    void heard(String type) {
        missedALine |= type.equals("log");
    }

    String text(String calls) {
        if (missedALine || calls.contains(UNTOLD)) {
            String what = missedALine
                    ? "from a worker, whose lines have no order among the page's"
                    : "an object that is not plain data";
            missedALine = false;
            throw new Refusal(
                    Refusal.Kind.UNSUPPORTED, "the real page cannot be compared: it prints " + what, Place.HOST);
        }
        if (!calls.equals(script)) {
            text = Loopspec.of("console.js", calls)
                    .on(Host.BROWSER)
                    .run()
                    .output()
                    .stdout();
            script = calls;
        }
        return text;
    }
}
