package org.loopspec.browser.dom.tree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.loopspec.browser.dom.DomHost;

/** A resource of the DOM in which each line is a name and the words that go with it. */
public final class Table {
    private Table() {}

    /** Each name, in order, with the rest of its line. */
    public static Map<String, String> read(String resource) {
        Map<String, String> rows = new LinkedHashMap<>();
        try (InputStream in = requireNonNull(DomHost.class.getResourceAsStream(resource));
                BufferedReader lines = new BufferedReader(new InputStreamReader(in, UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                int space = line.indexOf(' ');
                if (!line.startsWith("#")) {
                    rows.put(space < 0 ? line : line.substring(0, space), line.substring(space + 1));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Collections.unmodifiableMap(rows);
    }
}
