package org.loopspec.node.fs;

import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Num;
import org.loopspec.js.Str;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Operator;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.StandIns;
import org.loopspec.runtime.engine.WallClock;

/** A time that a file had before the program started. The model does not know it, so a use of its value is sampled. */
final class OriginalTime extends Symbolic implements Traceable {
    static final long STAND_IN = WallClock.TIME_ORIGIN - 86_400_000;

    static final OriginalTime SAMPLED = new OriginalTime(false, false);

    /** One that is the same in every run. As text, such as an ETag, it is only a {@linkplain StandIns stand-in}. */
    static final OriginalTime STEADY = new OriginalTime(true, false);

    private static final String WHAT = "the time of a file";
    private static final String RADIX = "radix";

    private final boolean isSteady;

    /** {@code mtimeMs} has a fraction, and a Date has none. */
    private final boolean isWhole;

    private OriginalTime(boolean isSteady, boolean isWhole) {
        this.isSteady = isSteady;
        this.isWhole = isWhole;
    }

    @Override
    public boolean isBigInt() {
        return false;
    }

    @Override
    public boolean isWhole() {
        return isWhole;
    }

    @Override
    public Value settle(Vm vm) {
        Embedding.of(vm).sampled(WHAT);
        return Num.of(STAND_IN);
    }

    @Override
    public @Nullable Value operate(Vm vm, Operator operator, Value left, Value right) {
        return null;
    }

    @Override
    public Value through(Vm vm, String name, DoubleUnaryOperator rising) {
        return new OriginalTime(isSteady, true);
    }

    @Override
    public @Nullable Str openText(Vm vm, String form) {
        return isWhole && form.startsWith(RADIX)
                ? standInText(vm, time -> Long.toString((long) time, Integer.parseInt(form.substring(RADIX.length()))))
                : null;
    }

    @Override
    public @Nullable Str standInText(Vm vm, DoubleFunction<String> format) {
        if (!isSteady) {
            return null;
        }
        String text = format.apply(STAND_IN);
        Embedding.of(vm).assumed("that it makes no difference which date the text of an unchanged file's mtime shows");
        StandIns.note(vm, text, WHAT);
        return Str.of(text);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(WHAT);
        tracer.flag(isSteady);
        tracer.flag(isWhole);
    }
}
