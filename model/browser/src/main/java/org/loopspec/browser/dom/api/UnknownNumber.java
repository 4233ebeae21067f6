package org.loopspec.browser.dom.api;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Operator;

/**
 * A number that the model cannot know, such as a size that needs real layout. Programs often read one only to force a
 * style flush or to copy it, so it is refused when its value is used, and not before.
 */
public final class UnknownNumber extends Symbolic implements Traceable {
    private final String description;

    public UnknownNumber(String description) {
        this.description = description;
    }

    @Override
    public boolean isBigInt() {
        return false;
    }

    @Override
    public Value settle(Vm vm) {
        throw vm.notModelled(description);
    }

    @Override
    public @Nullable Value operate(Vm vm, Operator operator, Value left, Value right) {
        return null;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(description);
    }
}
