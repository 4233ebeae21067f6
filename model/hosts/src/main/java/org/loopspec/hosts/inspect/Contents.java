package org.loopspec.hosts.inspect;

import java.util.List;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** What the language's own objects hold, read without running any code of the program. */
@SuppressWarnings("DoNotCallSuggester")
public final class Contents {
    private Contents() {}

    /** The entries of a collection, or those left to its iterator: each is one value, or a key and a value. */
    public static List<List<Value>> entries(Vm vm, Obj collection) {
        throw vm.notModelled("printing a collection");
    }

    static boolean yieldsPairs(Vm vm, Obj iterator) {
        throw vm.notModelled("printing an iterator");
    }

    static List<Value> proxyParts(Vm vm, Obj proxy) {
        throw vm.notModelled("printing a proxy");
    }

    static String regExpText(Vm vm, Obj regExp) {
        return vm.toText(regExp);
    }

    static String dateText(Vm vm, Obj date) {
        return vm.toText(vm.invoke(date, "toISOString"));
    }

    static boolean isClass(Vm vm, Obj function) {
        return vm.describe(function).startsWith("class") && vm.isConstructor(function);
    }

    static String functionType(Vm vm, Obj function) {
        return vm.peekData(function, Symbol.TO_STRING_TAG) instanceof Str tag
                        && tag.text().endsWith("Function")
                ? tag.text()
                : "Function";
    }

    static Value json(Vm vm, Value value) {
        throw vm.notModelled("%j");
    }
}
