package org.loopspec.node.fs;

import static org.loopspec.node.fs.Syscall.Access.READS;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.library.AsyncWrap;
import org.loopspec.runtime.engine.Embedding;

/** The binding under Node's own {@code fs} (src/node_file.cc). What is made of several calls is in bindings/fs.js. */
public final class FsBinding {
    /** The id of the modelled user, and of their group. */
    static final int USER = 54321;

    public static final Intrinsic BINDING = Intrinsic.of("binding fs", FsBinding::declare);

    private static final Intrinsic REQUEST = Intrinsic.of("FSReqCallback", d -> {
        d.constructor("FSReqCallback", 0, FsBinding.REQUEST_PROTOTYPE, (vm, args) -> {
            Obj request = vm.newInstance(args, FsBinding.REQUEST_PROTOTYPE, null);
            AsyncWrap.init(vm, request);
            return request;
        });
    });

    private static final Intrinsic REQUEST_PROTOTYPE = Intrinsic.of("FSReqCallback.prototype", d -> {
        d.inherits(AsyncWrap.PROTOTYPE);
        d.instancesOf(REQUEST);
    });

    private FsBinding() {}

    private static void declare(Declaration d) {
        d.value("FSReqCallback", REQUEST);
        d.value("userId", Num.of(USER));
        d.method("umask", 1, (vm, args) -> {
            Inodes inodes = new Disk(vm).inodes;
            int old = inodes.mask();
            if (!args.get(0).isUndefined()) {
                inodes.setMask(vm.toInt32(args.get(0)));
            }
            return Num.of(old);
        });
        d.method("readTime", 0, (vm, args) -> {
            Attributes.NO_TIME_IS_READ.refute(vm);
            Embedding.of(vm).sampled("the time of a file");
            return Value.UNDEFINED;
        });
        d.method("listen", 1, (vm, args) -> {
            Watches.listen(vm, args.get(0));
            return Value.UNDEFINED;
        });
        Table table = new Table(d);
        declareNames(table);
        TransferFunctions.declare(table);
        AttributeFunctions.declare(table);
    }

    /** Declares the functions that make system calls. */
    record Table(Declaration binding) {
        void query(String name, String title, String signature, BiFunction<Kernel, BindingJob, Value> body) {
            binding.method(name, 0, new BindingFunction(name, title, signature, body)::call)
                    .passingFrom(0);
        }

        void query(String name, String signature, BiFunction<Kernel, BindingJob, Value> body) {
            query(name, name, signature, body);
        }

        void command(String name, String signature, BiConsumer<Kernel, BindingJob> body) {
            query(name, signature, (k, job) -> {
                body.accept(k, job);
                return Value.UNDEFINED;
            });
        }
    }

    private static void declareNames(Table table) {
        table.command("rename", "pp*", (k, job) -> k.rename(job.text(0), job.text(1)));
        table.command("unlink", "p*", (k, job) -> k.unlink(job.text(0)));
        table.command("rmdir", "p*", (k, job) -> k.rmdir(job.text(0)));
        table.command("copyFile", "ppm*", (k, job) -> k.copyfile(job.text(0), job.text(1), (job.number(2) & 1) != 0));
        table.command(
                "link",
                "pp*",
                (k, job) -> onTwo(k, job, "link", disk -> {
                    return PathCalls.link(disk, disk.resolve(job.text(0), false), disk.resolve(job.text(1), false));
                }));
        table.command(
                "symlink",
                "ppv*",
                (k, job) -> onTwo(k, job, "symlink", disk -> {
                    return PathCalls.makeLink(disk, disk.resolve(job.text(1), false), job.text(0));
                }));
        table.query("readlink", "pv*", (k, job) -> {
            return job.encoded(k.vm, Kernel.made(k.call("readlink", job.text(0), READS, PathCalls::readLink)), 1);
        });
        table.query("realpath", "pv*", (k, job) -> job.encoded(k.vm, k.realpath("realpath", job.text(0)), 1));
        table.query("mkdtemp", "pv*", (k, job) -> job.encoded(k.vm, k.mkdtemp(job.text(0)), 1));
        table.query("mkdir", "pvv*", (k, job) -> {
            List<Value> first = Folders.make(k, job.text(0), (int) job.number(1), job.flag(2));
            return first.isEmpty() ? Value.UNDEFINED : first.get(0);
        });
        table.query("readdir", "pvv*", (k, job) -> listing(k.vm, job, k.scandir(job.text(0), job.flag(2))));
        table.query("readdirRecursive", "readdir", "pvv*", FsBinding::readTree);
        table.command(
                "opendir",
                "p*",
                (k, job) -> k.call("opendir", job.text(0), READS, (disk, at) -> PathCalls.list(disk, at, false)));
        table.command("closedir", "*", (k, job) -> k.idle("closedir"));
        table.command("chdir", "p*", FsBinding::changeFolder);
    }

    private static void onTwo(Kernel k, BindingJob job, String name, Function<Disk, Reply> effect) {
        k.call(new Syscall(name, List.of(job.text(0), job.text(1)), null, Syscall.Access.WRITES, effect));
    }

    private static Value listing(Vm vm, BindingJob job, Reply.Listing listing) {
        Obj names = vm.newArray(listing.names().stream()
                .map(name -> job.encoded(vm, Str.of(name), 1))
                .toList());
        return job.flag(2)
                ? vm.newArray(
                        names,
                        vm.newArray(listing.kinds().stream()
                                .map(kind -> Num.of(kind.entryType))
                                .toList()))
                : names;
    }

    /** All that is below a folder, level by level, in one trip. With types it also says which folder each is in. */
    private static Value readTree(Kernel k, BindingJob job) {
        List<String> folders = new ArrayList<>(List.of(""));
        List<String> names = new ArrayList<>();
        List<Reply.Kind> kinds = new ArrayList<>();
        List<Num> counts = k.inOneTrip(() -> {
            List<Num> sizes = new ArrayList<>();
            for (int i = 0; i < folders.size(); i++) {
                String prefix = i == 0 ? "" : folders.get(i) + "/";
                Reply.Listing listing = k.scandir(job.text(0) + (i == 0 ? "" : "/" + folders.get(i)), true);
                if (listing.kinds().contains(Reply.Kind.LINK)) {
                    throw k.vm.notModelled("a link in a recursive readdir");
                }
                for (int j = 0; j < listing.names().size(); j++) {
                    names.add((job.flag(2) ? "" : prefix) + listing.names().get(j));
                    if (listing.kinds().get(j) == Reply.Kind.FOLDER) {
                        folders.add(prefix + listing.names().get(j));
                    }
                }
                kinds.addAll(listing.kinds());
                sizes.add(Num.of(listing.names().size()));
            }
            return sizes;
        });
        Obj result = (Obj) listing(k.vm, job, new Reply.Listing(names, kinds));
        if (job.flag(2)) {
            k.vm.append(result, k.vm.newArray(counts));
            k.vm.append(
                    result,
                    k.vm.newArray(folders.stream()
                            .map(name -> job.encoded(k.vm, Str.of(name), 1))
                            .toList()));
        }
        return result;
    }

    /** It conflicts with every trip that names a file in the working folder. */
    private static void changeFolder(Kernel k, BindingJob job) {
        List<String> paths = List.of(Disk.workingFolder(k.vm).toString(), job.text(0));
        k.call(new Syscall("chdir", paths, null, Syscall.Access.WRITES, disk -> {
            Path folder = disk.resolve(job.text(0) + "/", true);
            disk.existing(folder);
            disk.enter(folder);
            return new Reply.Done();
        }));
    }
}
