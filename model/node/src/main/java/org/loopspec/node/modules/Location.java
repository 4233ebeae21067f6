package org.loopspec.node.modules;

import java.nio.file.Path;

/** What a specifier resolves to. */
sealed interface Location {
    /** The name of the module's record, and of its code in stack traces. */
    String name();

    /** A built-in module. */
    record Builtin(String id) implements Location {
        @Override
        public String name() {
            return "node:" + id;
        }
    }

    /** A file. A query or fragment makes it a module of its own, which is named by its URL. */
    record File(Path path, String suffix) implements Location {
        @Override
        public String name() {
            return suffix.isEmpty() ? path.toString() : url();
        }

        String url() {
            return FileUrls.of(path) + suffix;
        }

        /** The inverse of {@link #name}. */
        static File named(String name) {
            return name.startsWith("file:") ? FileUrls.resolve(Path.of("/"), name) : new File(Path.of(name), "");
        }
    }
}
