package org.loopspec.js.builtins.string;

import org.graalvm.shadowed.com.ibm.icu.text.Collator;
import org.graalvm.shadowed.com.ibm.icu.util.ULocale;
import org.loopspec.js.Args;
import org.loopspec.js.Num;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** {@code localeCompare} in English, by ICU as in V8. */
final class Collation {
    private static final Collator ENGLISH = english();

    private Collation() {}

    private static Collator english() {
        Collator collator = Collator.getInstance(ULocale.ROOT);
        collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
        return collator.freeze();
    }

    static Value compare(Vm vm, String self, Args args) {
        String other = vm.toText(args.get(0));
        Checks.defaultLocale(vm, args, 1, "String");
        return Num.of(ENGLISH.compare(self, other));
    }
}
