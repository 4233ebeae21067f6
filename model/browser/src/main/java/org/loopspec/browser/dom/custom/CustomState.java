package org.loopspec.browser.dom.custom;

import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/**
 * What an element has once its constructor has been called.
 *
 * @param isCustom false while an upgrade runs, and for ever if the constructor failed
 */
record CustomState(Obj definition, boolean isCustom) implements Traceable {
    @Override
    public void trace(Tracer tracer) {
        tracer.value(definition);
        tracer.flag(isCustom);
    }
}
