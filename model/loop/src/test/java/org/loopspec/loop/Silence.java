package org.loopspec.loop;

/** An environment for operations that are tried outside any run. */
public final class Silence implements Environment {
    @Override
    public int choose(Choice choice) {
        return 0;
    }

    @Override
    public void emit(Event event) {}
}
