package org.loopspec.node.lib.assertion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.Wrapper;
import org.loopspec.js.builtins.date.DateSlots;
import org.loopspec.runtime.inspect.Bytes;
import org.loopspec.runtime.inspect.Contents;
import org.loopspec.runtime.inspect.ObjectKind;
import org.loopspec.runtime.web.url.UrlClass;

/** Node's deep comparison, strict or loose (lib/internal/util/comparisons.js). */
public final class DeepEquality {
    private final Vm vm;
    private final boolean strict;

    /** The pairs that are being compared. One that comes round again is taken to be equal. */
    private final Set<List<Obj>> assumed = new HashSet<>();

    private DeepEquality(Vm vm, boolean strict) {
        this.vm = vm;
        this.strict = strict;
    }

    public static boolean strictly(Vm vm, Value left, Value right) {
        return new DeepEquality(vm, true).equal(left, right);
    }

    static boolean loosely(Vm vm, Value left, Value right) {
        return new DeepEquality(vm, false).equal(left, right);
    }

    /** {@code ==}, except that NaN equals itself. */
    static boolean coerced(Vm vm, Value left, Value right) {
        return vm.looseEquals(left, right) || vm.sameValue(left, right);
    }

    private boolean equal(Value left, Value right) {
        if (!(left instanceof Obj a && right instanceof Obj b)) {
            boolean exact = strict || left instanceof Obj || right instanceof Obj;
            return exact ? vm.sameValue(left, right) : coerced(vm, left, right);
        }
        if (a.equals(b) || !assumed.add(List.of(a, b))) {
            return true;
        }
        vm.descend();
        try {
            return sameType(a, b) && sameContents(a, b) && sameProperties(a, b);
        } finally {
            vm.ascend();
            assumed.remove(List.of(a, b));
        }
    }

    private ObjectKind kind(Obj object) {
        ObjectKind kind = ObjectKind.of(vm, object);
        if (kind != ObjectKind.PROXY) {
            return kind;
        }
        return vm.isArray(object) ? ObjectKind.ARRAY : ObjectKind.ORDINARY;
    }

    private boolean sameType(Obj a, Obj b) {
        return kind(a) == kind(b)
                && !vm.isCallable(a)
                && vm.sameValue(vm.get(a, Symbol.TO_STRING_TAG), vm.get(b, Symbol.TO_STRING_TAG))
                && (!strict || Objects.equals(vm.prototypeOf(a), vm.prototypeOf(b)));
    }

    private boolean sameContents(Obj a, Obj b) {
        return switch (kind(a)) {
            case ARRAY -> vm.lengthOf(a) == vm.lengthOf(b);
            case DATE ->
                vm.sameValue(
                        vm.require(a, DateSlots.class).time(),
                        vm.require(b, DateSlots.class).time());
            case REGEXP -> sameAt(a, b, "source", "flags", "lastIndex");
            case ERROR ->
                sameAt(a, b, "message", "name") && (!vm.engine().since(20) || sameAt(a, b, "cause", "errors"));
            case BOXED -> vm.require(a, Wrapper.class).equals(vm.require(b, Wrapper.class));
            case ARRAY_BUFFER, DATA_VIEW -> Arrays.equals(Bytes.of(vm, a), Bytes.of(vm, b));
            case MAP, SET -> sameEntries(Contents.entries(vm, a), new ArrayList<>(Contents.entries(vm, b)));
            case WEAK_MAP, WEAK_SET -> !vm.engine().since(22);
            case PROMISE -> !vm.engine().since(24);
            default -> Objects.equals(UrlClass.urlOf(vm, a), UrlClass.urlOf(vm, b));
        };
    }

    private boolean sameAt(Obj a, Obj b, String... names) {
        return Arrays.stream(names).allMatch(name -> equal(vm.get(a, name), vm.get(b, name)));
    }

    private boolean sameEntries(List<List<Value>> left, List<List<Value>> unmatched) {
        for (List<Value> entry : left) {
            int match = 0;
            while (match < unmatched.size() && !sameEntry(entry, unmatched.get(match))) {
                match++;
            }
            if (match == unmatched.size()) {
                return false;
            }
            unmatched.remove(match);
        }
        return unmatched.isEmpty();
    }

    private boolean sameEntry(List<Value> left, List<Value> right) {
        vm.spend(1);
        return equal(left.get(0), right.get(0)) && (left.size() == 1 || equal(left.get(1), right.get(1)));
    }

    private boolean sameProperties(Obj a, Obj b) {
        Set<Key> keys = keys(a);
        return keys.equals(keys(b)) && keys.stream().allMatch(key -> equal(vm.get(a, key), vm.get(b, key)));
    }

    private Set<Key> keys(Obj object) {
        Set<Key> keys = new LinkedHashSet<>(vm.ownKeys(object));
        keys.removeIf(key -> !vm.isEnumerable(object, key) || (!strict && key instanceof Symbol));
        return keys;
    }
}
