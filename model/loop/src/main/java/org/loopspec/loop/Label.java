package org.loopspec.loop;

/**
 * What a person would call a callback.
 *
 * @param kind such as "10 ms timer", "immediate" or "promise reaction"
 * @param name the function's name, or empty
 * @param place where it was scheduled
 */
public record Label(String kind, String name, Place place) {
    /** For example "10 ms timer retry (line 4)". */
    public String text() {
        return kind + (name.isEmpty() ? "" : " " + name) + (place.isKnown() ? " (line " + place.line() + ")" : "");
    }
}
