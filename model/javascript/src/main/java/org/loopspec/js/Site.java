package org.loopspec.js;

/** A place in a program. The function's name is empty if it has none; lines and columns count from 1. */
public record Site(String function, String file, int line, int column) implements Traceable {
    @Override
    public void trace(Tracer tracer) {
        tracer.text(function);
        tracer.text(file);
        tracer.integer(line);
        tracer.integer(column);
    }

    /** Whether this is in the host's own JavaScript, such as Node's library, and not in the program's. */
    public boolean isHost() {
        return isHost(file);
    }

    public static boolean isHost(String file) {
        return file.startsWith("node:") || file.startsWith("browser:");
    }

    /** Whether a file is a package's or a minified copy of one, and so not the user's own code. */
    public static boolean isLibrary(String file) {
        return file.contains("/node_modules/") || file.contains("\\node_modules\\") || file.endsWith(".min.js");
    }
}
