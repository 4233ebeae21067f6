package org.loopspec.js.builtins.array;

import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.Num;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** What the arguments of {@code splice} or {@code toSpliced} ask for. */
record Splice(long start, long removed, List<Value> inserted, long newLength) {
    static Splice of(Vm vm, Sequence self, Args args) {
        long start = self.start(vm.settle(args.get(0)));
        long rest = self.length() - start;
        long removed = switch (args.count()) {
            case 0 -> 0;
            case 1 -> rest;
            default -> Checks.clamp(vm.toIntegerOrInfinity(args.get(1)), rest);
        };
        List<Value> inserted = List.of(args.from(2));
        return new Splice(start, removed, inserted, safeLength(vm, self.length() - removed + inserted.size()));
    }

    static long safeLength(Vm vm, long length) {
        if (length > Num.MAX_SAFE_INTEGER) {
            throw vm.typeError("Invalid array length");
        }
        return length;
    }

    /** Makes the change in place. */
    void applyTo(Sequence self) {
        long tail = start + removed;
        if (newLength != self.length()) {
            self.move(tail, start + inserted.size(), self.length() - tail, newLength > self.length());
        }
        for (long i = self.length() - 1; i >= newLength; i--) {
            self.put(i, null);
        }
        for (int i = 0; i < inserted.size(); i++) {
            self.set(start + i, inserted.get(i));
        }
        self.setLength(newLength);
    }
}
