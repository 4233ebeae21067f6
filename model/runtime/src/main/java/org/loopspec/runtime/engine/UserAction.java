package org.loopspec.runtime.engine;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.loopspec.Refusal;
import org.loopspec.loop.Place;

/**
 * One thing that a user does to the first element that matches a selector.
 *
 * @param text what is typed there, or null for a click
 */
public record UserAction(String selector, @Nullable String text) {
    public static UserAction click(String selector) {
        return new UserAction(selector, null);
    }

    /**
     * Reads {@code SELECTOR=TEXT}. The selector ends at the first {@code =} that is outside its brackets.
     *
     * @throws Refusal if there is no such sign, or nothing on one side of it
     */
    public static UserAction typing(String assignment) {
        Matcher parts =
                Pattern.compile("(?s)((?:\\[[^]]*+]|\\\\.|[^=])++)=(.+)").matcher(assignment);
        if (!parts.matches()) {
            throw new Refusal(
                    Refusal.Kind.SYNTAX,
                    "cannot type '" + assignment + "': it is not of the form SELECTOR=TEXT",
                    Place.HOST);
        }
        return new UserAction(parts.group(1), parts.group(2));
    }

    /** A click, or one action for each key. */
    public List<UserAction> steps() {
        return text == null
                ? List.of(this)
                : text.codePoints()
                        .mapToObj(key -> new UserAction(selector, Character.toString(key)))
                        .toList();
    }

    /** What follows {@code --click} or {@code --type}. */
    @Override
    public String toString() {
        return text == null ? selector : selector + "=" + text;
    }
}
