package org.loopspec.js.test262;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One file of test262, and what its front matter says. */
record TestFile(Path path, String text) {
    static TestFile read(Path path) {
        try {
            return new TestFile(path, Files.readString(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A list such as {@code flags} or {@code includes}, in either of YAML's spellings. */
    List<String> list(String key) {
        String items = field("^" + key + ":\\s*(\\[[^\\]]*\\]|(?:\\s*- .*)+)");
        return Pattern.compile("\\w[\\w./-]*")
                .matcher(items)
                .results()
                .map(item -> item.group())
                .toList();
    }

    boolean has(String flag) {
        return list("flags").contains(flag);
    }

    /** The name of the error that the test must end in, or the empty string. */
    String expectedError() {
        return field("^negative:[\\s\\S]*?^\\s+type: (\\w+)");
    }

    boolean expectsEarlyError() {
        return field("^negative:[\\s\\S]*?^\\s+phase: (\\w+)").equals("parse");
    }

    /** What to put before the text, for each way in which it must be run. */
    List<String> prologues() {
        if (has("raw") || has("module") || has("noStrict")) {
            return List.of("");
        }
        return has("onlyStrict") ? List.of("'use strict';") : List.of("", "'use strict';");
    }

    /** The files of the harness that run first. */
    List<String> harness() {
        List<String> names = new ArrayList<>(has("raw") ? List.of() : List.of("assert.js", "sta.js"));
        names.addAll(has("async") ? List.of("doneprintHandle.js") : List.of());
        names.addAll(list("includes"));
        return names;
    }

    private String field(String pattern) {
        Matcher matcher = Pattern.compile(pattern, Pattern.MULTILINE)
                .matcher(text)
                .region(Math.max(0, text.indexOf("/*---")), Math.max(0, text.indexOf("---*/")));
        return matcher.find() ? matcher.group(1) : "";
    }
}
