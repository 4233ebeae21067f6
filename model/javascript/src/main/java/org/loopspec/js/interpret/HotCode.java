package org.loopspec.js.interpret;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Body;
import org.loopspec.js.code.Translation;

/** Decides when a function has run so much that translating it pays. */
final class HotCode {

    private HotCode() {}

    /** Notes that about so many instructions are run, and gives the translation if there is one to use. */
    static @Nullable Translation translation(Vm vm, Body body, int instructions) {
        if (body.translation == null) {
            warm(vm, body, instructions);
        }
        // Only the interpreter's loop reports lines.
        return vm.observer() == null ? body.translation : null;
    }

    private static void warm(Vm vm, Body body, int instructions) {
        if (body.heat <= vm.translationThreshold()) {
            body.heat += instructions;
            if (body.heat > vm.translationThreshold()) {
                body.translation = Translator.translate(body);
            }
        }
    }
}
