package org.loopspec.js;

/** The value of a property that the real host has and the model lacks. */
record Unmodelled(String name, boolean guardsWrites) implements Property.Deferred {
    @Override
    public Value read(Vm vm, Value holder) {
        throw vm.notModelled(name);
    }
}
