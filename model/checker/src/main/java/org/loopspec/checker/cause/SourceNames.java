package org.loopspec.checker.cause;

import java.nio.file.Path;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;

/** How callbacks and calls are named for people: with their line, and with their file unless it is the entry. */
record SourceNames(Path entry) {
    String of(Label label) {
        String file = label.place().file().replaceFirst("^file://", "");
        if (!label.place().isKnown() || file.equals(entry.toString())) {
            return label.text();
        }
        String folder = entry.getParent() + "/";
        String shown = file.startsWith(folder) ? file.substring(folder.length()) : file;
        return new Label(label.kind(), label.name(), Place.HOST).text() + " (" + shown + " line "
                + label.place().line() + ")";
    }

    /** A sentence that may mention this label, with the label's file put in. */
    String within(String sentence, Label label) {
        return sentence.replace(label.text(), of(label));
    }
}
