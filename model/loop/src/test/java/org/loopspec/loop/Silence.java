package org.loopspec.loop;

import org.loopspec.runtime.usual.Usual;

/** An environment for operations that are tried outside any run. */
public final class Silence implements Environment {
    @Override
    public int choose(Choice choice) {
        return Usual.option(choice);
    }

    @Override
    public void emit(Event event) {}
}
