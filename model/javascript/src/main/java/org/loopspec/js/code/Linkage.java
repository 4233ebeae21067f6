package org.loopspec.js.code;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.embedding.ModuleRequest;

/**
 * What a module imports and exports (ECMA-262, 16.2.1.7).
 *
 * @param captured the names of the variables whose boxes its code expects, in order
 * @param locals the variable behind each export of its own
 * @param stars the requests of its {@code export *} declarations
 */
public record Linkage(
        List<Request> requests,
        List<Entry> imports,
        Map<String, String> locals,
        List<Entry> reexports,
        List<Integer> stars,
        List<String> captured) {
    /** The linkage of code that is not a module. */
    public static final Linkage NONE = new Linkage(List.of(), List.of(), Map.of(), List.of(), List.of(), List.of());

    /** The name of the variable that holds the module itself. */
    public static final String SELF = "%module";

    /** A module that is asked for, and the offset at which it first is. */
    public record Request(ModuleRequest module, int position) {}

    /** A name for an export of the module with this request number, or with null for its namespace. */
    public record Entry(String name, int request, @Nullable String imported) {}
}
