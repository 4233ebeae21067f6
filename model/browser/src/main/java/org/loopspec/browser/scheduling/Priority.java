package org.loopspec.browser.scheduling;

import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** A {@code TaskPriority}. */
public enum Priority {
    BACKGROUND("background", 0),
    USER_VISIBLE("user-visible", 2),
    USER_BLOCKING("user-blocking", 4);

    private final String text;
    private final int rank;

    Priority(String text, int rank) {
        this.text = text;
        this.rank = rank;
    }

    static Priority of(Vm vm, Value value) {
        String given = vm.toText(value);
        for (Priority priority : values()) {
            if (priority.text.equals(given)) {
                return priority;
            }
        }
        throw vm.typeError("The provided value '" + given + "' is not a valid enum value of type TaskPriority.");
    }

    Str text() {
        return Str.of(text);
    }

    /** The effective priority: a continuation is just above the tasks of its own priority. */
    int rank(boolean continuation) {
        return rank + (continuation ? 1 : 0);
    }
}
