package org.loopspec.browser.dom.render;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/**
 * The quantities whose change an observer reports.
 *
 * @param basis a digest of what the inexact ones depend on
 */
record Measure(List<Pixels> quantities, long basis) implements Traceable {
    /** Whether a report is due. If only real layout could tell, that is refused. */
    boolean differsFrom(@Nullable Measure last, Node target, String subject) {
        if (last == null) {
            return true;
        }
        for (int i = 0; i < quantities.size(); i++) {
            Pixels change = quantities.get(i).minus(last.quantities.get(i));
            if (change.least() > 0 || change.most() < 0) {
                return true;
            }
        }
        if (!equals(last)) {
            throw target.vm()
                    .notModelled("whether " + subject + " of " + target.label() + " changes, which needs layout,");
        }
        return false;
    }

    @Override
    public void trace(Tracer tracer) {
        for (Pixels quantity : quantities) {
            tracer.number(quantity.least());
            tracer.number(quantity.most());
        }
        tracer.integer(basis);
    }
}
