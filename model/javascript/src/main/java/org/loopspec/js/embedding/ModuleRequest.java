package org.loopspec.js.embedding;

import java.util.Map;
import java.util.TreeMap;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/** What an import asks for: a specifier, and attributes such as {@code type}. */
public record ModuleRequest(String specifier, Map<String, String> attributes) implements Traceable {
    @Override
    public void trace(Tracer tracer) {
        tracer.text(specifier);
        tracer.text(new TreeMap<>(attributes).toString());
    }
}
