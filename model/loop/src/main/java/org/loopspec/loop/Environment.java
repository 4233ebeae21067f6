package org.loopspec.loop;

import org.loopspec.loop.time.Reading;

/** Everything outside the state that a step meets: who makes its choices, and who hears its events. */
public interface Environment {
    /** Picks one of at least two options. */
    int choose(Choice choice);

    void emit(Event event);

    /** The value at which a symbolic difference is fixed, when the program needs it as a number. */
    default long sample(Reading later, Reading earlier, long least) {
        return least;
    }

    /** Hears that the program cancels a callback, changes it or asks about it, whether or not it is still waiting. */
    default void touches(Callback callback) {}

    /** Hears that the program looks at all that waits. */
    default void touchesAll() {}

    /** Makes a choice and records it. A single option is no choice. */
    default int decide(Choice choice) {
        if (choice.size() == 1) {
            return 0;
        }
        int option = choose(choice);
        emit(new Event.Chose(choice, option));
        return option;
    }
}
