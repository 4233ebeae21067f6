package org.loopspec.loop.browser;

import io.vavr.collection.List;
import io.vavr.control.Option;
import org.loopspec.loop.Callback;

/** What a browser's loop asks of the page that it runs. The operations tell which agent is meant. */
public interface BrowserProgram {
    /** The steps of "update the rendering" that belong to the documents. */
    enum Stage {
        /** Resize, scroll and animation events. */
        EVENTS,
        /** Style and layout, in a loop with resize observers, and then intersections. */
        LAYOUT,
        PAINT
    }

    /** What the documents of an agent need of a frame. */
    enum Demand {
        NONE,
        /** Only the screen would change, so the program cannot tell when the frame comes. */
        PAINT,
        /** There are events to fire, or observers or transitions to serve. */
        OBSERVABLE
    }

    /**
     * What a callback leaves to be done.
     *
     * @param report fires {@code error}, if the callback threw
     * @param rest the work that follows a microtask checkpoint, such as calling an event's next listener
     */
    record Completion(Option<Callback> report, Option<Callback> rest) {
        public static final Completion RETURNED = new Completion(Option.none(), Option.none());
    }

    /** Runs a callback. It schedules more work through the operations, and leaves a rest only if they allow it. */
    Completion run(Callback callback, BrowserOperations loop);

    /** Does what was given to {@link BrowserOperations#send}. It calls no code of the program. */
    void release(Callback effect, BrowserOperations loop);

    /** The task that fires {@code unhandledrejection} for each of these that still has no handler. */
    Callback notifyAbout(List<Callback> rejections, BrowserOperations loop);

    /** The task of one of the user's clicks, counted from 0, if there are that many. */
    Option<Callback> click(int index);

    /** Whether that click may come now, although the page has other work. */
    default boolean mayInterrupt(int index, BrowserOperations loop) {
        return false;
    }

    boolean isHidden();

    default Estimates estimates() {
        return Estimates.SOONEST;
    }

    Demand demand(BrowserOperations loop);

    /** Does a stage of the frame. What may call the program's code is handed back instead. */
    Option<Callback> render(Stage stage, BrowserOperations loop);
}
