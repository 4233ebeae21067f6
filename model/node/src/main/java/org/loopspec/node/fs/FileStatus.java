package org.loopspec.node.fs;

import java.util.List;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** {@code fs.Stats} and {@code fs.Dirent}. Times, owners and modes differ between copies of a project, so they are refused. */
final class FileStatus {
    static final Intrinsic STATS = Intrinsic.of("Stats", d -> declareClass(d, "Stats", FileStatus.STATS_PROTOTYPE));
    static final Intrinsic DIRENT = Intrinsic.of("Dirent", d -> declareClass(d, "Dirent", FileStatus.DIRENT_PROTOTYPE));

    private static final Intrinsic STATS_PROTOTYPE = Intrinsic.of("Stats.prototype", d -> declareTests(d, STATS));
    private static final Intrinsic DIRENT_PROTOTYPE = Intrinsic.of("Dirent.prototype", d -> declareTests(d, DIRENT));
    private static final Symbol TYPE = Symbol.named("type");

    private static final Intrinsic TEMPLATE = Intrinsic.of("stats", d -> {
        d.inherits(STATS_PROTOTYPE);
        d.enumerable();
        d.unmodelled(
                "dev",
                "mode",
                "nlink",
                "uid",
                "gid",
                "rdev",
                "blksize",
                "ino",
                "size",
                "blocks",
                "atimeMs",
                "mtimeMs",
                "ctimeMs",
                "birthtimeMs",
                "atime",
                "mtime",
                "ctime",
                "birthtime");
    });

    private FileStatus() {}

    private static void declareClass(Declaration d, String name, Intrinsic prototype) {
        d.constructor(name, 0, prototype, (vm, args) -> {
                    throw vm.notModelled("new fs." + name);
                })
                .callable();
    }

    private static void declareTests(Declaration d, Intrinsic constructor) {
        d.instancesOf(constructor);
        declareTest(d, "isDirectory", Reply.Kind.FOLDER);
        declareTest(d, "isFile", Reply.Kind.FILE);
        declareTest(d, "isSymbolicLink", Reply.Kind.LINK);
        for (String never : List.of("isBlockDevice", "isCharacterDevice", "isFIFO", "isSocket")) {
            d.method(never, 0, (vm, args) -> Value.FALSE);
        }
    }

    private static void declareTest(Declaration d, String name, Reply.Kind kind) {
        d.method(
                name,
                0,
                (vm, args) -> Bool.of(
                        vm.require(args.thisValue(), Reply.Status.class, name).kind() == kind));
    }

    static Obj stats(Vm vm, Reply.Status status) {
        Obj stats = vm.copyOf(TEMPLATE);
        vm.setSlots(stats, status);
        if (!status.isFolder()) {
            vm.set(stats, "size", Num.of(status.size()));
        }
        return stats;
    }

    static Obj dirent(Vm vm, String folder, String name, Reply.Kind kind) {
        Obj dirent = vm.newObject(DIRENT_PROTOTYPE, new Reply.Status(kind));
        vm.define(dirent, "name", Str.of(name));
        if (vm.engine().since(20)) {
            vm.define(dirent, "parentPath", Str.of(folder));
            if (!vm.engine().since(24)) {
                vm.define(dirent, "path", Str.of(folder));
            }
        }
        vm.define(dirent, TYPE, Num.of(kind.entryType));
        return dirent;
    }
}
