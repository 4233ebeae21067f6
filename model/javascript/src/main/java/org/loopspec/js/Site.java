package org.loopspec.js;

/** A place in a program. The function's name is empty if it has none; lines and columns count from 1. */
public record Site(String function, String file, int line, int column) {
    /** Whether this is in the host's own JavaScript, such as Node's library, and not in the program's. */
    public boolean isHost() {
        return file.startsWith("node:");
    }
}
