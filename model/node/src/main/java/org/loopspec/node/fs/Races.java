package org.loopspec.node.fs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.loop.BindingChoice;
import org.loopspec.loop.BindingChoice.Resource;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.node.NodeOperations;
import org.loopspec.loop.node.Requests;
import org.loopspec.node.system.NodeHost;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.FileObserver;
import org.loopspec.runtime.engine.Task;

/**
 * A trip's calls happen at some moment between its start and its callback. They are put off to the callback, unless
 * something that conflicts with them comes first; only then is their order a choice. Every order of effects is reached,
 * since a call commutes with all that it was put off past.
 */
public final class Races {
    /** Begins when some trip writes, or uses a file that the program holds open. Till then no two reads can race. */
    private static final Intrinsic CONTENDED = Intrinsic.of("fs.contended", d -> d.slots(new Contention(false)));

    private record Contention(boolean hasBegun) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.flag(hasBegun);
        }
    }

    /** A trip whose next call conflicts. */
    private record Rival(Obj object, AsyncOperation operation, Syscall call, Label label, boolean isOverdue) {}

    private final Vm vm;
    private final Supplier<String> title;
    private final boolean onMainThread;

    private Races(Vm vm, Supplier<String> title, boolean onMainThread) {
        this.vm = vm;
        this.title = title;
        this.onMainThread = onMainThread;
    }

    /** Hears of a call that a trip is about to make, and whether it is its operation's first. */
    static void announce(Vm vm, @Nullable Syscall call, boolean isFirst) {
        if (call != null && (call.writes() || (isFirst && call.file() != null)) && !isContended(vm)) {
            vm.unlogged(() -> {
                vm.setSlots(vm.intrinsic(CONTENDED), new Contention(true));
                return true;
            });
        }
    }

    private static boolean isContended(Vm vm) {
        return vm.unlogged(() -> vm.require(vm.intrinsic(CONTENDED), Contention.class).hasBegun);
    }

    private static boolean arePossible(Vm vm) {
        return isContended(vm) || !Descriptors.NONE_IS_STALE.holds(vm);
    }

    /** Makes a call, after whichever calls of other threads get in first. */
    static Reply perform(Vm vm, Syscall call, Supplier<Label> caller, @Nullable Obj operation) {
        Disk disk = new Disk(vm);
        if (call.writes() || arePossible(vm)) {
            Races races = new Races(vm, () -> caller.get().detailed(), operation == null);
            while (races.letsIn(Resource.DISK, races.rivalsOnDisk(call, disk), false)
                    || races.letsIn(Resource.DESCRIPTOR, races.rivalsForNumbers(call), false)) {
                vm.spend(1);
            }
        }
        return observed(disk, call, caller, operation);
    }

    private static Reply observed(Disk disk, Syscall call, Supplier<Label> caller, @Nullable Obj operation) {
        if (!(disk.vm.observer() instanceof FileObserver observer)) {
            return call.perform(disk);
        }
        boolean changes =
                call.writes() || (call.access() == Syscall.Access.CLOSES && !Descriptors.NONE_IS_STALE.holds(disk.vm));
        observer.callBegins(
                operation,
                caller.get().title(),
                call.touched(disk).stream().distinct().toList(),
                changes);
        Reply reply = call.perform(disk);
        observer.callEnds(reply.summary());
        return reply;
    }

    /** The module loader is about to look at a path. */
    public static void beforeLoading(Vm vm, Path path) {
        if (isContended(vm)) {
            Syscall look =
                    new Syscall("stat", List.of(path.toString()), null, Syscall.Access.READS, disk -> new Reply.Done());
            Races races = new Races(vm, () -> "loading " + path.getFileName(), true);
            while (races.letsIn(Resource.MODULE, races.rivalsOnDisk(look, new Disk(vm)), false)) {
                vm.spend(1);
            }
            observed(new Disk(vm), look, () -> new Label("loading a module", "", Place.HOST), null);
        }
    }

    /** The main thread is about to write to a standard stream, as a trip may be too. */
    public static void beforePrinting(Vm vm, int descriptor) {
        if (isContended(vm)) {
            perform(
                    vm,
                    StandardFiles.writing(descriptor, disk -> new Reply.Done()),
                    () -> new Label("printing", "", Place.HOST),
                    null);
        }
    }

    /** The program, or a trip, is about to use bytes of a buffer that some trip has yet to read or fill. */
    static void beforeAccess(Vm vm, Obj buffer, int offset, int length, boolean writes) {
        Loan access = new Loan(buffer, offset, length, writes);
        Embedding host = Embedding.of(vm);
        Races races = new Races(
                vm,
                () -> host.place().isKnown() ? new Label("the code", "", host.place()).text() : "another trip",
                vm.location() != null);
        // Stored schedules take option 0, and in their runs a write had its bytes at once.
        while (races.letsIn(Resource.BUFFER, races.borrowers(access), writes && races.onMainThread)) {
            vm.spend(1);
        }
        if (vm.observer() instanceof FileObserver observer) {
            observer.lentBufferUsed(buffer, writes);
        }
    }

    private List<Rival> rivalsOnDisk(Syscall call, Disk disk) {
        // Stored schedules count the choices between harmless copies, so only a proof leaves them out.
        boolean isProof = vm.embedder().makesOpaqueText();
        List<Rival> rivals = waiting(
                vm,
                rival -> rival.call.conflictsWith(call, disk)
                        && !(isProof && rival.call.onlySharesSourceWith(call, disk)),
                call.writes());
        for (Rival rival : rivals) {
            if ((call.access() == Syscall.Access.WRITES_MANY || rival.call.access() == Syscall.Access.WRITES_MANY)
                    && !rival.call.onlySharesSourceWith(call, disk)) {
                Embedding.of(vm).sampled("what is seen of a copy or a removal that is half done");
            }
        }
        return rivals;
    }

    private List<Rival> rivalsForNumbers(Syscall call) {
        return Descriptors.NONE_IS_STALE.holds(vm)
                ? List.of()
                : waiting(vm, rival -> rival.call.contendsForNumberWith(call), /* withReaders= */ true);
    }

    private List<Rival> borrowers(Loan access) {
        return waiting(
                vm,
                rival -> rival.operation.loans(vm).stream().anyMatch(access::conflictsWith),
                /* withReaders= */ false);
    }

    /** Lets one of the rivals make its call first, or none, and says whether one did. None is the first option or the last. */
    private boolean letsIn(Resource resource, List<Rival> rivals, boolean noneIsLast) {
        if (rivals.isEmpty()) {
            return false;
        }
        int none = noneIsLast ? rivals.size() : 0;
        int first = noneIsLast ? 0 : 1;
        List<Label> labels = rivals.stream().map(Rival::label).toList();
        boolean isOverdue = onMainThread && rivals.get(0).isOverdue;
        int option =
                Embedding.of(vm).decide(new BindingChoice.Race(resource, title.get(), labels, noneIsLast, isOverdue));
        if (option != none) {
            AsyncOperation.advance(vm, rivals.get(option - first).object);
        }
        return option != none;
    }

    /**
     * The trips of some kind that have a call to make. Looking for them is no part of a footprint: a rival's own call
     * shows the conflict, whenever it is made.
     */
    private static List<Rival> waiting(Vm vm, Predicate<Rival> wanted, boolean withReaders) {
        return vm.unlogged(() -> inFlight(vm, wanted, withReaders));
    }

    private static List<Rival> inFlight(Vm vm, Predicate<Rival> wanted, boolean withReaders) {
        NodeOperations loop = NodeHost.loop(vm);
        List<Rival> rivals = new ArrayList<>();
        for (CallbackQueue.Entry<Requests.Request> entry :
                loop.requestsInFlight().entries()) {
            if (entry.callback() instanceof Task task
                    && task.action() instanceof AsyncOperation.TripEnd tripEnd
                    && (withReaders || !tripEnd.onlyReads())) {
                AsyncOperation operation = vm.require(tripEnd.operation(), AsyncOperation.class);
                boolean isOverdue =
                        entry.value().estimate() <= loop.time().now().micros();
                Syscall call = operation.next();
                if (call != null) {
                    rivals.add(new Rival(tripEnd.operation(), operation, call, task.label(), isOverdue));
                }
            }
        }
        rivals.removeIf(wanted.negate());
        return rivals;
    }
}
