package org.loopspec.node.fs;

import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Vm;

/** The numbers of the files that the program has opened. */
final class Descriptors {
    /** Node itself holds about this many. */
    private static final int FIRST = 17;

    private static final Intrinsic TABLE = Intrinsic.of("fs.descriptors", d -> d.inherits(null));

    private Descriptors() {}

    /** Gives an open file the lowest free number. */
    static Num assign(Vm vm, Obj file) {
        long number = FIRST;
        while (vm.get(vm.intrinsic(TABLE), number) instanceof Obj other
                && OpenFile.of(vm, other).isOpen()) {
            number++;
        }
        vm.define(vm.intrinsic(TABLE), number, file);
        return Num.of(number);
    }

    static Obj file(Vm vm, long number) {
        if (number < FIRST) {
            throw vm.notModelled("this use of file descriptor " + number);
        }
        return vm.get(vm.intrinsic(TABLE), number) instanceof Obj file ? file : vm.create(null, OpenFile.CLOSED);
    }
}
