package org.loopspec.runtime.web;

import java.util.List;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;

/** The slots of a {@code FormData} (XMLHttpRequest, 5) whose values are text. */
public record FormData(List<Pair> entries) implements Pairs {
    @Override
    public List<Pair> pairs(Vm vm) {
        return entries;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.items(entries);
    }
}
