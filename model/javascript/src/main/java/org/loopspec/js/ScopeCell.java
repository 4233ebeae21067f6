package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/** The variables of a scope that closures capture. Null is a variable that is not yet initialised. */
final class ScopeCell extends Cell {
    final @Nullable Value[] variables;

    ScopeCell(long epoch, @Nullable Value[] variables) {
        super(epoch);
        this.variables = variables;
    }

    @Override
    ScopeCell copy(long newEpoch) {
        return new ScopeCell(newEpoch, variables.clone());
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.values(variables);
    }
}
