package org.loopspec.loop;

/** Who reads the clock, as a noun phrase: "setTimeout" at some line, or "the timers phase". */
public record Site(String what, Place place) {
    public static Site host(String what) {
        return new Site(what, Place.HOST);
    }
}
