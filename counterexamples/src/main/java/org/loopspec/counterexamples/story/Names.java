package org.loopspec.counterexamples.story;

import java.io.File;
import org.loopspec.Source;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;

/** Names callbacks, functions and lines as a person would. A line needs its file only if that is not the entry. */
public record Names(Source entry) {
    public String of(Callback callback) {
        Label label = callback.label();
        return isElsewhere(label.place())
                ? new Label(label.kind(), label.name(), Place.HOST).text() + " (" + of(label.place()) + ")"
                : label.text();
    }

    /** "7" in the entry, "queue.js:7" elsewhere, and nothing for the host's own code. */
    public String of(Place place) {
        if (!place.isKnown()) {
            return "";
        }
        return (isElsewhere(place) ? fileName(place.file()) + ":" : "") + place.line();
    }

    /** A text, such as a stack trace, without the folder of the entry. */
    public String shortened(String text) {
        return text.replace(entry.file().toString(), fileName(entry.file().toString()));
    }

    public boolean isElsewhere(Place place) {
        return place.isKnown() && !place.file().equals(entry.file().toString());
    }

    /** The last part of a path or URL. That of a Blob's URL would say nothing. */
    public static String fileName(String file) {
        if (file.startsWith("blob:")) {
            return "blob";
        }
        return file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf(File.separatorChar)) + 1);
    }
}
