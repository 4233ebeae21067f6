package org.loopspec.node.lib.assertion;

import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Site;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.ProjectFiles;
import org.loopspec.runtime.engine.Setup;

/** The source text of the call that is running, which {@code assert.ok} quotes. */
public final class CallSource {
    private CallSource() {}

    /** Null if the text cannot be had. Only the call's first line is given. */
    static @Nullable String find(Vm vm) {
        Site site = vm.location();
        if (site == null) {
            return null;
        }
        String line = line(vm, site.file(), site.line());
        int open = line.indexOf('(', site.column() - 1);
        int start = open;
        while (start > 0 && (Character.isJavaIdentifierPart(line.charAt(start - 1)) || line.charAt(start - 1) == '.')) {
            start--;
        }
        return open < 0 ? null : line.substring(start, endOfCall(line, open));
    }

    /** A line of one of the program's files, or the empty string. */
    public static String line(Vm vm, String file, int number) {
        String source = read(Embedding.of(vm).setup(), file);
        return source == null
                ? ""
                : source.lines().skip(number - 1L).findFirst().orElse("");
    }

    private static @Nullable String read(Setup setup, String file) {
        Path path = file.startsWith("file:") ? Path.of(URI.create(file)) : Path.of(file);
        if (path.equals(setup.file())) {
            return setup.text();
        }
        return setup.files().contains(path) && setup.files().entry(path) instanceof ProjectFiles.Entry.File found
                ? setup.files().text(found)
                : null;
    }

    private static int endOfCall(String line, int open) {
        int depth = 0;
        char quote = 0;
        for (int i = open; i < line.length(); i++) {
            char c = line.charAt(i);
            if (c == '\\') {
                i++;
            } else if (quote != 0) {
                quote = c == quote ? 0 : quote;
            } else if ("'\"`".indexOf(c) >= 0) {
                quote = c;
            } else if (c == '(') {
                depth++;
            } else if (c == ')' && --depth == 0) {
                return i + 1;
            }
        }
        return line.length();
    }
}
