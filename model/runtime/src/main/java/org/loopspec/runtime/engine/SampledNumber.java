package org.loopspec.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Num;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Operator;

/** A number that differs from run to run on a real host. A program that looks at it has been given a sample. */
public final class SampledNumber extends Symbolic implements Traceable {
    private final String what;
    private final long sample;

    public SampledNumber(String what, long sample) {
        this.what = what;
        this.sample = sample;
    }

    @Override
    public boolean isBigInt() {
        return false;
    }

    @Override
    public Value settle(Vm vm) {
        Embedding.of(vm).sampled(what);
        return Num.of(sample);
    }

    @Override
    public @Nullable Value operate(Vm vm, Operator operator, Value left, Value right) {
        return null;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(what);
        tracer.integer(sample);
    }
}
