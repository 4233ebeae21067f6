package org.loopspec.browser.dom.api;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Operator;

/**
 * A size that needs real layout. Programs often read one only to force a style flush, so it is refused when its value
 * is used, and not before.
 */
final class UnknownSize extends Symbolic implements Traceable {
    private final String description;

    UnknownSize(String description) {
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
