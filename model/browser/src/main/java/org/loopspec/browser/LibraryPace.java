package org.loopspec.browser;

import java.util.HashMap;
import java.util.Map;
import org.loopspec.browser.realm.Browser;
import org.loopspec.js.Site;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Choice;
import org.loopspec.loop.ClockChoice;
import org.loopspec.loop.Environment;
import org.loopspec.loop.Event;
import org.loopspec.loop.time.Bound;
import org.loopspec.loop.time.NoClock;
import org.loopspec.loop.time.Reading;

/**
 * Answers some of the questions that a framework's scheduler asks of {@code performance.now()}, and passes all else on.
 * With unbounded lag, React could yield a thousand times before doing any work, and any of its deadlines against
 * starvation could pass at any point. So it is assumed that a library is not held up between two readings with next to no work between them,
 * nor past a long deadline unless the page really takes that long. A slice may still run out after any work.
 */
final class LibraryPace implements Environment {
    private static final int LONG_DEADLINE_MILLIS = 100;

    /** Two readings in a row have next to no work between them if the interpreter does less than this. */
    private static final int LITTLE_WORK = 1000;

    private final Browser browser;

    /** The fuel that was left at each of the running callback's readings by a library. */
    private final Map<Integer, Long> fuelAt = new HashMap<>();

    LibraryPace(Browser browser) {
        this.browser = browser;
    }

    /** The program has just read {@code performance.now()}. */
    void noteReading() {
        Site reader = browser.vm().location();
        if (reader != null && Site.isLibrary(reader.file())) {
            fuelAt.put(browser.time().now().index(), browser.vm().fuel());
        }
    }

    @Override
    public int decide(Choice choice) {
        if (fuelAt.isEmpty() || !(choice instanceof ClockChoice clock) || !isLibrarys(clock)) {
            return browser.environment().decide(choice);
        }
        if (clock.needs(1).head().most() == 0) {
            // A scheduler asks this to break a tie by age, which gives the same order.
            return 0;
        }
        if (isPresumed(clock)) {
            browser.assumed("that a library's scheduler is not held up before it starts, or past a deadline of "
                    + LONG_DEADLINE_MILLIS + " ms or more");
            return 1;
        }
        // "Not yet" leaves the larger zone. Trying it first lets it cover the states that the other answer leads to.
        return 1
                - browser.environment()
                        .decide(new ClockChoice(
                                clock.question(), clock.options().reverse()));
    }

    /** A run that is being shown follows given times, and so must be asked. */
    private boolean isLibrarys(ClockChoice choice) {
        return choice.question() instanceof ClockChoice.IsWithin within
                && Site.isLibrary(within.place().file())
                && !(browser.time().clock() instanceof NoClock)
                && browser.vm().observer() == null;
    }

    private boolean isPresumed(ClockChoice choice) {
        Bound bound = choice.needs(1).head();
        Long before = fuelAt.get(bound.right().index());
        Long after = fuelAt.get(bound.left().index());

        return bound.most() + 1 >= LONG_DEADLINE_MILLIS
                || (before != null
                        && after != null
                        && before - after < LITTLE_WORK
                        && bound.left().index() == bound.right().index() + 1);
    }

    @Override
    public int choose(Choice choice) {
        return browser.environment().choose(choice);
    }

    @Override
    public void emit(Event event) {
        if (event instanceof Event.Called) {
            fuelAt.clear();
        }
        browser.environment().emit(event);
    }

    @Override
    public long sample(Reading later, Reading earlier, long least) {
        return browser.environment().sample(later, earlier, least);
    }

    @Override
    public void touches(Callback callback) {
        browser.environment().touches(callback);
    }

    @Override
    public void touchesAll() {
        browser.environment().touchesAll();
    }
}
