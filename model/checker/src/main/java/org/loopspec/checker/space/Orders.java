package org.loopspec.checker.space;

/**
 * Which orders the search tries of a batch of callbacks, when those are all the work there is. Options are in order of
 * age, and a callback is passed over if a younger one is taken.
 */
enum Orders {
    /** There is no batch. */
    UNEXAMINED,
    ALL,
    /** The oldest goes first. */
    ONE,
    /** All that matters is which two go last, and none has yet been passed over. */
    ANY_LAST_TWO,
    ONE_PASSED_OVER,
    TWO_PASSED_OVER;

    /** The first option to try of so many. */
    int first(int count) {
        return count <= 2 ? 0 : this == TWO_PASSED_OVER ? 2 : this == ONE_PASSED_OVER ? 1 : 0;
    }

    /** How many to try. */
    int size(int count) {
        return count <= 2 || !isReduced() ? count : this == ONE ? 1 : 3 - first(count);
    }

    boolean isReduced() {
        return this != UNEXAMINED && this != ALL;
    }

    Orders after(int option) {
        return !isReduced() || this == ONE || option == 0 ? this : option == 1 ? ONE_PASSED_OVER : TWO_PASSED_OVER;
    }
}
