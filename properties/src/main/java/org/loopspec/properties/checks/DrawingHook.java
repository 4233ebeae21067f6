package org.loopspec.properties.checks;

import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Writes the counterexample of any property that ends in a {@link BrokenLaw}, once jqwik has shrunk it. */
public final class DrawingHook implements AroundPropertyHook {
    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        PropertyExecutionResult result = property.execute();
        return result.throwable().orElse(null) instanceof BrokenLaw broken
                ? result.mapToFailed(broken.counterexample().writeUnder(Survey.FOLDER))
                : result;
    }

    /** Closer than jqwik's {@code PerProperty}, whose hooks then see the report. */
    @Override
    public int aroundPropertyProximity() {
        return 20;
    }

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }
}
