package org.loopspec.runtime.inspect;

import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Vm;

/** Functions and classes as they are printed: {@code [AsyncFunction: f]}, {@code [class A extends B]}. */
final class FunctionText {
    private FunctionText() {}

    static String of(Vm vm, Obj function, ClassName name) {
        String own = vm.nameOf(function);
        if (vm.engine().since(14) && Contents.isClass(vm, function)) {
            Obj parent = vm.prototypeOf(function);
            String parentName = parent == null ? "[null prototype]" : vm.nameOf(parent);
            return "[class " + (own.isEmpty() || !vm.hasOwn(function, Str.NAME) ? "(anonymous)" : own)
                    + name.tagSuffix()
                    + (parentName.isEmpty() ? "" : " extends " + parentName) + "]";
        }
        String type = Contents.functionType(vm, function);
        String anonymous = vm.engine().since(12) ? " (anonymous)" : "";
        return "[" + type + (name.constructor() == null ? " (null prototype)" : "")
                + (own.isEmpty() ? anonymous : ": " + own) + "]"
                + (name.constructor() == null || name.is(type) ? "" : " " + name.constructor())
                + name.tagSuffix();
    }
}
