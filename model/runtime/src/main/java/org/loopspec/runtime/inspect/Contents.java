package org.loopspec.runtime.inspect;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.js.ErrorData;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.collection.Table;
import org.loopspec.js.builtins.collection.TableIterator;
import org.loopspec.js.builtins.iterator.View;

/** What the language's own objects hold, read without running any code of the program. */
public final class Contents {
    private Contents() {}

    /** The entries of a collection, or those left to its iterator: each is one value, or a key and a value. */
    public static List<List<Value>> entries(Vm vm, Obj collection) {
        TableIterator iterator = vm.slots(collection, TableIterator.class);
        if (iterator != null) {
            return viewed(iterator.remaining(vm), iterator.view());
        }
        Table table = vm.require(collection, Table.class);
        return viewed(table.entries(), table.kind() == Table.Kind.MAP ? View.ENTRIES : View.KEYS);
    }

    private static List<List<Value>> viewed(List<Table.Entry> entries, View view) {
        List<List<Value>> viewed = new ArrayList<>();
        for (Table.Entry entry : entries) {
            viewed.add(
                    switch (view) {
                        case KEYS -> List.of(entry.key());
                        case VALUES -> List.of(entry.value());
                        case ENTRIES -> List.of(entry.key(), entry.value());
                    });
        }
        return viewed;
    }

    /** Whether Node takes a value for an error: it is one, or inherits from one. */
    public static boolean isError(Vm vm, Value value) {
        return vm.slots(value, ErrorData.class) != null
                || vm.inherits(value, vm.intrinsic(ErrorType.ERROR.prototype()));
    }

    /** "Function", "AsyncFunction", "GeneratorFunction" or "AsyncGeneratorFunction". */
    public static String functionType(Vm vm, Obj function) {
        return vm.peekData(function, Symbol.TO_STRING_TAG) instanceof Str tag
                        && tag.text().endsWith("Function")
                ? tag.text()
                : "Function";
    }

    static boolean isClass(Vm vm, Obj function) {
        return vm.describe(function).startsWith("class") && vm.isConstructor(function);
    }
}
