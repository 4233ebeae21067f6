package org.loopspec.js.interpret;

import java.util.HashMap;
import java.util.Map;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.ModuleRequest;

/** {@code import()}, as far as the host's part (ECMA-262, 13.3.10). */
final class DynamicImport {
    private DynamicImport() {}

    static Obj start(Vm vm, String referrer, Value specifier, Value options) {
        Obj promise = vm.newPromise();
        try {
            ModuleRequest request = new ModuleRequest(vm.toText(specifier), attributes(vm, options));
            vm.embedder().importDynamically(vm, referrer, request, promise);
        } catch (Thrown thrown) {
            vm.rejectPromise(promise, thrown.value());
        }
        return promise;
    }

    private static Map<String, String> attributes(Vm vm, Value options) {
        if (!(options instanceof Obj || options.isUndefined())) {
            throw vm.typeError("The second argument of import() must be an object");
        }
        Value given = options.isUndefined() ? options : vm.get(options, "with");
        if (given.isUndefined()) {
            return Map.of();
        }
        if (!(given instanceof Obj object)) {
            throw vm.typeError("The 'options.with' must be an object");
        }
        Map<String, String> attributes = new HashMap<>();
        for (Str key : vm.enumerableKeys(object)) {
            if (!(vm.get(object, key) instanceof Str value)) {
                throw vm.typeError("Import attribute values must be strings");
            }
            attributes.put(key.text(), value.text());
        }
        return Map.copyOf(attributes);
    }
}
