package org.loopspec.node.fs;

import org.loopspec.js.Num;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;

/** The flags of {@code open}, as Linux numbers them. */
record Flags(int bits) {
    static final int O_WRONLY = 1;
    static final int O_RDWR = 2;
    static final int O_CREAT = 64;
    static final int O_EXCL = 128;
    static final int O_TRUNC = 512;
    static final int O_APPEND = 1024;
    static final int O_DIRECTORY = 65536;
    static final int O_NOFOLLOW = 131072;
    static final Flags READ = new Flags(0);
    static final Flags UPDATE = new Flags(O_RDWR);

    /** Node's stringToFlags. */
    static Flags parse(Vm vm, Value flag) {
        if (flag instanceof Num number) {
            Plain.INTEGER.require(vm, flag, "fs.open");
            int bits = (int) number.value();
            if ((bits & ~(O_WRONLY | O_RDWR | O_CREAT | O_EXCL | O_TRUNC | O_APPEND)) != 0) {
                throw vm.notModelled("opening a file with the flags " + bits);
            }
            return new Flags(bits);
        }
        String text = flag instanceof Str string ? string.text() : "";
        boolean both = text.endsWith("+");
        int writing = O_CREAT | (both ? O_RDWR : O_WRONLY);
        return new Flags(
                switch (both ? text.substring(0, text.length() - 1) : text) {
                    case "r", "rs", "sr" -> both ? O_RDWR : 0;
                    case "w" -> writing | O_TRUNC;
                    case "wx", "xw" -> writing | O_TRUNC | O_EXCL;
                    case "a", "as", "sa" -> writing | O_APPEND;
                    case "ax", "xa" -> writing | O_APPEND | O_EXCL;
                    default -> throw NodeErrors.invalidArgValue(vm, "flags", "is invalid", flag);
                });
    }

    boolean has(int any) {
        return (bits & any) != 0;
    }

    boolean mayRead() {
        return !has(O_WRONLY);
    }

    boolean mayWrite() {
        return has(O_WRONLY | O_RDWR);
    }
}
