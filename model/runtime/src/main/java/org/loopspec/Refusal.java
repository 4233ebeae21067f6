package org.loopspec;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.loopspec.loop.Place;

/** The input cannot be taken, so there is no answer. It is never the program's own exception. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Why. */
    public enum Kind {
        /** The text is not a program, or not a schedule. */
        SYNTAX,
        /** It needs something that is not modelled. */
        UNSUPPORTED,
        /** It is past a stated limit. */
        LIMIT,
        /** A file cannot be read. */
        IO
    }

    private final Kind kind;
    private final transient Place place;

    public Refusal(Kind kind, String message, Place place) {
        super(message);
        this.kind = kind;
        this.place = place;
    }

    public static Refusal unreadable(Path file, IOException cause) {
        String reason = cause instanceof NoSuchFileException
                ? "there is no such file"
                : cause instanceof AccessDeniedException ? "permission is denied" : cause.getMessage();
        return new Refusal(Kind.IO, "cannot be read: " + reason, new Place(file.toString(), 0));
    }

    public Kind kind() {
        return kind;
    }

    /** The file, or the empty string, and the line, or 0. */
    public Place place() {
        return place;
    }
}
