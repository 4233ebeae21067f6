package org.loopspec.js.builtins.array;

import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.loopspec.js.Args;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.stop.Limits;

/** Turning a sequence into text. As in every engine, an array that is met inside itself is empty. */
final class Joining {
    /** A join never outlasts the call that began it, so this is no part of any state. */
    private static final ThreadLocal<Set<Obj>> UNDER_WAY = ThreadLocal.withInitial(HashSet::new);

    private Joining() {}

    static Value join(Vm vm, Sequence self, Args args) {
        return join(self, args.get(0).isUndefined() ? "," : vm.toText(args.get(0)), element -> element);
    }

    static Value toLocaleString(Vm vm, Sequence self, Args args) {
        return join(self, ",", element -> vm.invoke(element, "toLocaleString", args.get(0), args.get(1)));
    }

    private static Str join(Sequence self, String separator, UnaryOperator<Value> shown) {
        Set<Obj> underWay = UNDER_WAY.get();
        if (!underWay.add(self.object())) {
            return Str.EMPTY;
        }
        try {
            StringBuilder text = new StringBuilder();
            for (long i = 0; i < self.length(); i++) {
                Value element = self.get(i);
                text.append(i == 0 ? "" : separator);
                text.append(element.isNullish() ? "" : self.vm().toText(shown.apply(element)));
                Limits.checkStringLength(text.length());
            }
            return Str.of(text.toString());
        } finally {
            underWay.remove(self.object());
        }
    }
}
