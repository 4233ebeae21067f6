package org.loopspec.node.fs;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.runtime.engine.ProjectFiles;

/** The bytes of a file, which never change in place, and the path at which it was last linked. */
final class Contents implements Slots {
    final Path path;
    final Attributes attributes;
    private final ProjectFiles.Entry.@Nullable File original;
    private final byte[] written;

    private Contents(Path path, ProjectFiles.Entry.@Nullable File original, byte[] written, Attributes attributes) {
        this.attributes = attributes;
        this.path = path;
        this.original = original;
        this.written = written;
    }

    static Contents of(Path path, byte[] bytes, Attributes attributes) {
        return new Contents(path, null, bytes, attributes);
    }

    static Contents of(Path path, ProjectFiles.Entry.File original) {
        return new Contents(path, original, new byte[0], Attributes.UNTOUCHED);
    }

    Contents movedTo(Path newPath) {
        return new Contents(newPath, original, written, attributes);
    }

    Contents with(Attributes other) {
        return new Contents(path, original, written, other);
    }

    boolean isOriginal() {
        return original != null && original.real().equals(path);
    }

    long size() {
        return original == null ? written.length : original.size();
    }

    byte[] bytes(ProjectFiles project) {
        return original == null ? written : project.bytes(original);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(path.toString());
        tracer.text(original == null ? null : original.real().toString());
        tracer.bytes(written);
        tracer.item(attributes);
    }
}
