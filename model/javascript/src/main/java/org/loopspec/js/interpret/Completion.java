package org.loopspec.js.interpret;

/** The ways in which a suspended frame can be told to go on. */
enum Completion {
    NORMAL,
    THROW,
    RETURN;

    static Completion of(boolean fulfilled) {
        return fulfilled ? NORMAL : THROW;
    }
}
