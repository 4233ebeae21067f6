package org.loopspec.loop;

import java.util.function.Function;

/**
 * What a person would call a callback.
 *
 * @param kind such as "10 ms timer", "immediate" or "promise reaction"
 * @param name the function's name, or empty
 * @param place where it was scheduled
 * @param argument the path, URL or data that tells the call from others, or empty
 * @param caller the line that called the function in which it was scheduled, if that is known
 */
public record Label(String kind, String name, Place place, String argument, Place caller) {
    private static final int LONGEST_ARGUMENT = 60;

    public Label(String kind, String name, Place place) {
        this(kind, name, place, "", Place.HOST);
    }

    /** The same, for a call with this argument. Of a long one the end is kept, which is where paths differ. */
    public Label about(String given) {
        int excess = given.codePointCount(0, given.length()) - LONGEST_ARGUMENT;
        String shown = excess > 0 ? "...".concat(given.substring(given.offsetByCodePoints(0, excess))) : given;
        return new Label(kind, name, place, shown, caller);
    }

    /** For example "10 ms timer retry (line 4)". */
    public String text() {
        return kind + (name.isEmpty() ? "" : " " + name) + (place.isKnown() ? " (line " + place.line() + ")" : "");
    }

    /** What it is, without where: for example "fs.stat 'a.txt'". */
    public String title() {
        return kind + (name.isEmpty() ? "" : " " + name) + (argument.isEmpty() ? "" : " '" + argument + "'");
    }

    /** With its argument and its caller's line. */
    public String detailed() {
        return text(known -> "line " + known.line());
    }

    /** All that is known of it, with places worded as given: "fs.stat 'a.txt' (store.js line 6, from line 4)". */
    public String text(Function<Place, String> places) {
        String from = caller.isKnown() ? ", from " + places.apply(caller) : "";
        return title() + (place.isKnown() ? " (" + places.apply(place) + from + ")" : "");
    }
}
