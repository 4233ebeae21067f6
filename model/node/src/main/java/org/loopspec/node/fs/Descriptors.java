package org.loopspec.node.fs;

import org.loopspec.js.AccessLog;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Presumption;
import org.loopspec.runtime.engine.StandIns;

/**
 * The table of file descriptors. A closed number is given to the next file that any thread opens, so a stale one can
 * name somebody else's file. Until a program uses a closed file, that is presumed not to happen: a call then holds its
 * {@link OpenFile} itself, and files that Node opens for its own use take no number.
 */
final class Descriptors {
    static final Presumption NONE_IS_STALE = new Presumption("descriptors");

    /** Node itself holds about this many. */
    static final int FIRST = 17;

    private static final Intrinsic TABLE = Intrinsic.of("fs.descriptors", d -> d.inherits(null));

    /** Without the presumption, what a call holds in place of its file. It is looked up when the call is made. */
    private record Numbered(long number) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.integer(number);
        }
    }

    private Descriptors() {}

    /** What later calls hold for a file that the kernel has just opened. */
    static Obj opened(Vm vm, Obj file) {
        return NONE_IS_STALE.holds(vm) ? file : vm.create(null, new Numbered(enter(vm, file)));
    }

    /** The number that the program gets for what {@link #opened} gave. */
    static Value assign(Vm vm, Obj file) {
        Numbered numbered = vm.slots(file, Numbered.class);
        AccessLog log = vm.logOf(vm.intrinsic(TABLE));
        if (numbered == null && log != null && log.presumesUnread(DescriptorNumber.ALL)) {
            return new DescriptorNumber(file);
        }
        long number = numbered == null ? enter(vm, file) : numbered.number;
        StandIns.note(vm, Long.toString(number), "the number of a file descriptor");
        return Num.of(number);
    }

    /** The arguments of a function that was passed them open. Only a first one that may be a descriptor stays so. */
    static Args settled(Vm vm, Args args, boolean takesDescriptor) {
        return args.settledFrom(vm, takesDescriptor && args.get(0) instanceof DescriptorNumber ? 1 : 0);
    }

    static boolean isNumber(Value value) {
        return value instanceof Num || value instanceof DescriptorNumber;
    }

    /** What a call holds for a number that the program gave. */
    static Obj file(Vm vm, long number) {
        if (number < FIRST) {
            throw vm.notModelled("this use of file descriptor " + number);
        }
        return NONE_IS_STALE.holds(vm) ? lookUp(vm, number) : vm.create(null, new Numbered(number));
    }

    /** The {@link OpenFile} that a call means, if it is made now. */
    static Obj resolve(Vm vm, Obj file) {
        Numbered numbered = vm.slots(file, Numbered.class);
        return numbered == null ? file : lookUp(vm, numbered.number);
    }

    private static Obj lookUp(Vm vm, long number) {
        return vm.get(vm.intrinsic(TABLE), number) instanceof Obj file ? file : vm.create(null, OpenFile.CLOSED);
    }

    /** Gives an open file the lowest free number. */
    private static long enter(Vm vm, Obj file) {
        long number = FIRST;
        while (OpenFile.of(vm, lookUp(vm, number)).isOpen()) {
            number++;
        }
        vm.define(vm.intrinsic(TABLE), number, file);
        return number;
    }
}
