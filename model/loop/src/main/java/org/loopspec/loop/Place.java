package org.loopspec.loop;

/** A line of a program's source. Line 0 stands for the host's own code. */
public record Place(String file, int line) {
    public static final Place HOST = new Place("", 0);

    public boolean isKnown() {
        return line > 0;
    }
}
