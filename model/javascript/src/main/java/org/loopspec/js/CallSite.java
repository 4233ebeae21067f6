package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/**
 * One frame of a stack trace, and the slots of the object that V8's stack trace API makes of it.
 *
 * @param callee null unless the trace was captured for an {@code Error.prepareStackTrace} of the program's. Keeping it
 *     always would keep apart states that differ only in what their errors once saw.
 */
public record CallSite(
        Site site,
        boolean constructing,
        boolean strict,
        boolean eval,
        @Nullable Callee callee) implements Slots {
    /** Stands for the host's own frames, where the program has none. */
    static final CallSite OF_THE_HOST = new CallSite(new Site("", "<anonymous>", 0, 0), false, true, false, null);

    /** The function of a frame and its {@code this}. The type's name is null for a call that is not a method's. */
    public record Callee(
            Obj function, Value receiver, @Nullable String typeName) {}

    static CallSite of(Vm vm, Activation frame, boolean withCallee) {
        return new CallSite(
                frame.site(),
                frame.isConstructing(),
                frame.isStrict(),
                frame.isEvalCode(),
                withCallee ? calleeOf(vm, frame) : null);
    }

    private static Callee calleeOf(Vm vm, Activation frame) {
        Value receiver = frame.receiver();
        if (receiver.isNullish() || receiver.equals(frame.global())) {
            return new Callee(frame.function(), frame.global(), null);
        }
        String type = vm.nameOf(vm.peekData(vm.toObject(receiver), Str.CONSTRUCTOR));
        return new Callee(frame.function(), receiver, type.isEmpty() ? "Object" : type);
    }

    /** A line of a stack trace, after its "at". */
    public String text() {
        String place = site.line() == 0 ? site.file() : site.file() + ':' + site.line() + ':' + site.column();
        return site.function().isEmpty() ? place : site.function() + " (" + place + ")";
    }

    @Override
    public void trace(Tracer tracer) {
        site.trace(tracer);
        tracer.flag(constructing);
        tracer.flag(strict);
        tracer.flag(eval);
        tracer.value(callee == null ? null : callee.function);
        if (callee != null) {
            tracer.value(callee.receiver);
            tracer.text(callee.typeName);
        }
    }
}
