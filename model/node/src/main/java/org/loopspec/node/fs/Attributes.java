package org.loopspec.node.fs;

import java.nio.file.Path;
import java.util.List;
import org.loopspec.js.Num;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.library.Library;
import org.loopspec.node.system.Errno;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Presumption;
import org.loopspec.runtime.engine.ProjectFiles;

/**
 * What an inode says of a file, apart from its bytes. Only Node's library can ask, so the built-in module leaves them
 * all {@link #UNTOUCHED}.
 *
 * @param permissions the low twelve bits of the mode, or -1 for those that it has in the project
 * @param number the inode's number, or 0 for the one that follows from its path
 */
record Attributes(int permissions, long number, Stamp accessed, Stamp modified, Stamp changed, Stamp born)
        implements Traceable {
    /** Reading the clock at each write would keep equal states apart, so it is put off until a program asks. */
    static final Presumption NO_TIME_IS_READ = new Presumption("filetimes");

    static final Attributes UNTOUCHED =
            new Attributes(-1, 0, Stamp.ORIGINAL, Stamp.ORIGINAL, Stamp.ORIGINAL, Stamp.ORIGINAL);

    /** The owner's permissions. The modelled user owns every file, and is not root. */
    static final int READ = 0400;

    static final int WRITE = 0200;
    static final int EXECUTE = 0100;

    /** A time in milliseconds, which is exact if the program chose it. The kernel's own clock is coarse. */
    record Stamp(Value millis, boolean isExact) implements Traceable {
        static final Stamp ORIGINAL = new Stamp(Num.of(OriginalTime.STAND_IN), false);

        /** No program sees it, since reading it starts the question again. */
        private static final Stamp NOT_KEPT = new Stamp(Num.of(0), false);

        static Stamp now(Vm vm) {
            if (!Library.isOn(vm)) {
                return ORIGINAL;
            }
            return NO_TIME_IS_READ.holds(vm)
                    ? NOT_KEPT
                    : new Stamp(Embedding.of(vm).now(), false);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(millis);
            tracer.flag(isExact);
        }
    }

    static Attributes made(Vm vm, int permissions, long number) {
        if (!Library.isOn(vm)) {
            return UNTOUCHED;
        }
        Stamp now = Stamp.now(vm);
        return new Attributes(permissions & 07777, number, now, now, now, now);
    }

    Attributes written(Vm vm) {
        Stamp now = Stamp.now(vm);
        return new Attributes(permissions, number, accessed, now, now, born);
    }

    Attributes withPermissions(Vm vm, int mode) {
        return new Attributes(mode & 07777, number, accessed, modified, Stamp.now(vm), born);
    }

    Attributes withTimes(Vm vm, Stamp newAccessed, Stamp newModified) {
        return new Attributes(permissions, number, newAccessed, newModified, Stamp.now(vm), born);
    }

    /** The same, with nothing left that follows from being at this path in the project. */
    Attributes fixedAt(Path path, ProjectFiles project, int usualPermissions) {
        return new Attributes(
                permissions < 0 ? project.permissions(path).orElse(usualPermissions) : permissions,
                number == 0 ? numberFor(path) : number,
                accessed,
                modified,
                changed,
                born);
    }

    /** Fails unless the owner may do all of this. A checkout's own permissions never stand in the way. */
    void require(int wanted) {
        if ((permissions & wanted) != wanted) {
            throw new Failure(Errno.EACCES);
        }
    }

    static long numberFor(Path path) {
        return 1_000_000_000L + (Tracer.digestOf(path.toString()) >>> 34);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(permissions);
        tracer.integer(number);
        tracer.items(List.of(accessed, modified, changed, born));
    }
}
