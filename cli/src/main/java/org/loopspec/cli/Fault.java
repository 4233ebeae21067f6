package org.loopspec.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Locale;
import org.loopspec.Refusal;
import org.loopspec.loop.Place;

/** Why there is no answer. The kind is one of a {@link Refusal}'s, or {@code bug}. */
record Fault(String kind, String message, Place place, Status status) {
    static Fault of(Throwable cause) {
        if (cause instanceof Refusal refusal) {
            String kind = refusal.kind().name().toLowerCase(Locale.ROOT);
            return new Fault(kind, String.valueOf(refusal.getMessage()), refusal.place(), Status.REFUSED);
        }
        if (cause instanceof OutOfMemoryError) {
            return new Fault("limit", Wording.FULL_HEAP, Place.HOST, Status.INCONCLUSIVE);
        }
        StringWriter trace = new StringWriter();
        cause.printStackTrace(new PrintWriter(trace));
        return new Fault(
                "bug",
                "this is a bug in loopspec; please report it with your program: " + trace,
                Place.HOST,
                Status.BUG);
    }

    /** For example "quiz.js:3: syntax error: ...". The entry stands in where the fault names no file. */
    String text(String entry) {
        String file = place.file().isEmpty() ? entry : Wording.shortPath(place.file());
        String where = file.isEmpty() ? "" : file + (place.isKnown() ? ":" + place.line() : "") + ": ";
        return where + (kind.equals("syntax") && place.isKnown() ? "syntax error: " : "") + message;
    }
}
