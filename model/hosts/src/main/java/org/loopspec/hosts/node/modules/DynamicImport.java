package org.loopspec.hosts.node.modules;

import org.loopspec.js.ModuleRequest;
import org.loopspec.js.Obj;
import org.loopspec.js.Vm;

/** {@code import()}. */
final class DynamicImport {
    private DynamicImport() {}

    @SuppressWarnings("DoNotCallSuggester") // Until the compiler lands.
    static void start(Vm vm, String referrer, ModuleRequest request, Obj promise) {
        throw vm.notModelled("import()");
    }
}
