package org.loopspec.cli.play;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Set;

/** The files of the playground's page. */
final class Assets {
    /** All that is served. */
    static final Set<String> NAMES = Set.of(
            "index.html",
            "play.css",
            "play.js",
            "editor/lib/codemirror.css",
            "editor/lib/codemirror.js",
            "editor/mode/javascript/javascript.js",
            "editor/mode/xml/xml.js",
            "editor/mode/css/css.js",
            "editor/mode/htmlmixed/htmlmixed.js");

    /** The version is that of the dependency. */
    private static final String EDITOR = "/META-INF/resources/webjars/codemirror/5.65.19/";

    private Assets() {}

    static byte[] read(String name) {
        try (InputStream in = Assets.class.getResourceAsStream(name.replaceFirst("^editor/", EDITOR))) {
            return requireNonNull(in, name).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String type(String name) {
        return name.endsWith(".js") ? "text/javascript" : name.endsWith(".css") ? "text/css" : "text/html";
    }
}
