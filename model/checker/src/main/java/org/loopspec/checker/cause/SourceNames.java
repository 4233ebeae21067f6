package org.loopspec.checker.cause;

import java.nio.file.Path;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;

/** How callbacks and calls are named for people: with their line, and with their file unless it is the entry. */
record SourceNames(Path entry) {
    String of(Label label) {
        return label.text(this::of);
    }

    private String of(Place place) {
        String file = place.file().replaceFirst("^file://", "");
        String folder = entry.getParent() + "/";
        String shown = file.startsWith(folder)
                ? file.substring(folder.length())
                : file.substring(Math.max(0, file.lastIndexOf("node_modules/")));
        return (file.equals(entry.toString()) ? "" : shown + " ") + "line " + place.line();
    }
}
