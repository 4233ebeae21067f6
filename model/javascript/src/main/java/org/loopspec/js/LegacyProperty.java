package org.loopspec.js;

/** The properties by which a sloppy function tells of its running call. */
public enum LegacyProperty implements Property.Deferred {
    ARGUMENTS,
    CALLER;

    public Str key() {
        return Str.of(this == ARGUMENTS ? "arguments" : "caller");
    }

    @Override
    public Value read(Vm vm, Value function) {
        Activation call = vm.frames(null, Integer.MAX_VALUE).stream()
                .filter(frame -> frame.function().equals(function))
                .findFirst()
                .orElse(null);
        if (call == null) {
            return Value.NULL;
        }
        if (this == ARGUMENTS) {
            throw vm.notModelled("the arguments property of a running function");
        }
        Activation caller = call.caller;
        while (caller != null
                && caller.isEvalCode()
                && vm.nameOf(caller.function()).equals("eval")) {
            caller = caller.caller;
        }
        return caller == null || caller.isStrict() ? Value.NULL : caller.function();
    }
}
