package org.loopspec.node.fs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Vm;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Lineup;
import org.loopspec.loop.node.NodeStep;
import org.loopspec.loop.node.Requests;
import org.loopspec.node.NodeEmbedding;
import org.loopspec.node.system.ThreadPool;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;

/**
 * A trip's calls happen at some moment between its start and its callback. They are put off to the callback, unless a
 * call that conflicts with them comes first; only then is their order a choice. Every order of effects is reached,
 * since a call commutes with all that it was put off past.
 */
final class Races {
    /** Pristine until some trip writes, or uses a file that the program holds open. Till then no two reads can race. */
    private static final Intrinsic CONTENDED = Intrinsic.of("fs.contended", d -> d.inherits(null));

    private final Vm vm;
    private final Disk disk;
    /** The flights whose calls are already set to come after the one in hand. */
    private final List<Obj> later = new ArrayList<>();

    /** A trip whose next call conflicts. */
    private record Rival(Obj flight, Syscall call, Supplier<String> title, boolean isOverdue) {}

    private Races(Vm vm) {
        this.vm = vm;
        this.disk = new Disk(vm);
    }

    /** Hears of a call that a trip is about to make, and whether it is its operation's first. */
    static void announce(Vm vm, @Nullable Syscall call, boolean isFirst) {
        if (call != null && call.writes()) {
            ThreadPool.disturb(vm);
        }
        if (call != null && (call.writes() || (isFirst && call.file() != null)) && vm.isPristine(CONTENDED)) {
            vm.tryPreventExtensions(vm.intrinsic(CONTENDED));
        }
    }

    static boolean isWriteInFlight(Vm vm) {
        return arePossible(vm)
                && !new Races(vm)
                        .waiting(Syscall::writes, /* withReaders= */ false)
                        .isEmpty();
    }

    private static boolean arePossible(Vm vm) {
        return !vm.isPristine(CONTENDED);
    }

    /** Makes a call, after whichever calls of other threads get in first. */
    static Reply perform(Vm vm, Syscall call, Supplier<String> title, boolean onMainThread) {
        if (call.writes()) {
            ThreadPool.disturb(vm);
        }
        return call.writes() || arePossible(vm)
                ? new Races(vm).perform(call, title, onMainThread)
                : call.perform(new Disk(vm));
    }

    private Reply perform(Syscall call, Supplier<String> title, boolean onMainThread) {
        for (Rival first = pick(call, title, onMainThread); first != null; first = pick(call, title, onMainThread)) {
            later.add(first.flight);
            Flight.advance(vm, first.flight, perform(first.call, first.title, false));
            later.remove(first.flight);
        }
        return call.perform(disk);
    }

    private @Nullable Rival pick(Syscall call, Supplier<String> title, boolean onMainThread) {
        List<Rival> rivals = waiting(theirs -> theirs.conflictsWith(call, disk), call.writes());
        if (rivals.isEmpty()) {
            return null;
        }
        Embedding host = Embedding.of(vm);
        for (Rival rival : rivals) {
            if (call.access() == Syscall.Access.WRITES_MANY || rival.call.access() == Syscall.Access.WRITES_MANY) {
                host.sampled("what is seen of a copy or a removal that is half done");
            }
        }
        int option = host.decide(Choice.of(
                "disk",
                rivals.size() + 1,
                onMainThread && rivals.get(0).isOverdue ? 1 : 0,
                i -> i == 0
                        ? title.get() + " reaches the disk before "
                                + rivals.get(0).title.get()
                        : rivals.get(i - 1).title.get() + " reaches the disk before " + title.get()));
        return option == 0 ? null : rivals.get(option - 1);
    }

    /** The trips whose next call is of some kind. Readers that do not look at each other can be seen to commute. */
    private List<Rival> waiting(Predicate<Syscall> wanted, boolean withReaders) {
        NodeStep loop = NodeEmbedding.loop(vm);
        List<Rival> rivals = new ArrayList<>();
        for (Lineup.Entry<Requests.Request> entry : loop.requests.inFlight().entries()) {
            if (entry.callback() instanceof Task task
                    && task.action() instanceof Flight.Landing landing
                    && (withReaders || !landing.onlyReads())
                    && !later.contains(landing.flight())) {
                Syscall theirs = vm.require(landing.flight(), Flight.class).next();
                if (theirs != null && wanted.test(theirs)) {
                    boolean isOverdue =
                            entry.value().usualEnd() <= loop.time.now().micros();
                    rivals.add(new Rival(landing.flight(), theirs, task.label()::text, isOverdue));
                }
            }
        }
        return rivals;
    }
}
