package org.loopspec.node.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import org.loopspec.js.CacheFolder;
import org.loopspec.js.Tracer;

/** The folder in which libraries are kept.  */
record LibraryCache(CacheFolder files) {
    static LibraryCache of(Map<String, String> environment) {
        return new LibraryCache(CacheFolder.named("node", environment));
    }

    Path folder() {
        return files.path();
    }

    /** The file for one executable, which is another file once that, or the script that asks it, has been replaced. */
    Path fileFor(Path node, String prefix, String suffix) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(node, BasicFileAttributes.class);
        String identity = String.join(
                " ",
                NodeLibrary.required("export.js"),
                node.toString(),
                Long.toString(attributes.size()),
                Long.toString(attributes.lastModifiedTime().toMillis()));
        return folder().resolve(prefix.concat(Long.toHexString(Tracer.digestOf(identity)))
                .concat(suffix));
    }

    /** Keeps a file if it can. */
    void keep(Path file, byte[] bytes) {
        files.keep(file, bytes);
    }
}
