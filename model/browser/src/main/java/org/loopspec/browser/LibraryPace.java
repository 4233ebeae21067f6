package org.loopspec.browser;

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
 * Answers two kinds of question that a framework's scheduler asks of {@code performance.now()}, and passes all else on.
 * With unbounded lag, React could yield a thousand times before doing any work, and any of its deadlines against
 * starvation could pass at any point. So it is assumed that a library is not held up between two readings in a row,
 * nor past a long deadline unless the page really takes that long. A slice may still run out after any work.
 */
final class LibraryPace implements Environment {
    private static final int LONG_DEADLINE_MILLIS = 100;

    /** Two readings are in a row if the interpreter does less than this between them. */
    private static final int LITTLE_WORK = 1000;

    private final Browser browser;

    /** The running callback's latest reading by a library, or -1; the fuel then; and whether it followed another. */
    private int latest = -1;

    private long fuel;
    private boolean isInRow;

    LibraryPace(Browser browser) {
        this.browser = browser;
    }

    /** The program has just read {@code performance.now()}. */
    void noteReading() {
        Site reader = browser.vm().location();
        if (reader != null && Site.isLibrary(reader.file())) {
            int index = browser.time().now().index();
            isInRow = latest == index - 1 && fuel - browser.vm().fuel() < LITTLE_WORK;
            latest = index;
            fuel = browser.vm().fuel();
        }
    }

    @Override
    public int decide(Choice choice) {
        if (latest < 0 || !(choice instanceof ClockChoice clock) || !isLibrarys(clock)) {
            return browser.environment().decide(choice);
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

    private boolean isLibrarys(ClockChoice choice) {
        return choice.question() instanceof ClockChoice.IsWithin within
                && Site.isLibrary(within.place().file())
                && !(browser.time().clock() instanceof NoClock);
    }

    private boolean isPresumed(ClockChoice choice) {
        Bound bound = choice.needs(1).head();
        return bound.most() + 1 >= LONG_DEADLINE_MILLIS
                || (isInRow && bound.left().index() == latest && bound.right().index() == latest - 1);
    }

    @Override
    public int choose(Choice choice) {
        return browser.environment().choose(choice);
    }

    @Override
    public void emit(Event event) {
        latest = event instanceof Event.Called ? -1 : latest;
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
