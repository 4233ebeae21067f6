package org.loopspec.browser.dom.tree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.loopspec.browser.dom.DomHost;

/** The browser's resources. In a table, each line is a name and the words that go with it. */
public final class ResourceTable {
    private ResourceTable() {}

    /** Each name, in order, with the rest of its line. */
    public static Map<String, String> read(String resource) {
        Map<String, String> rows = new LinkedHashMap<>();
        for (String line : text(resource).split("\n", -1)) {
            int space = line.indexOf(' ');
            if (!line.startsWith("#") && !line.isBlank()) {
                rows.put(
                        space < 0 ? line.strip() : line.substring(0, space),
                        line.substring(space + 1).strip());
            }
        }
        return Collections.unmodifiableMap(rows);
    }

    /** A resource's text. A relative name starts from the DOM's folder. */
    public static String text(String resource) {
        try (InputStream in = requireNonNull(DomHost.class.getResourceAsStream(resource))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
