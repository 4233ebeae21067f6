package org.loopspec.browser.dom.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/**
 * The slots of a ResizeObserver or an IntersectionObserver. It is immutable.
 *
 * @param rank its place among the observers that its document has made
 * @param custom whether an IntersectionObserver has a root, a margin or a threshold of its own
 * @param queued the entries that wait for an IntersectionObserver's task
 */
public record BoxObserver(
        Subject subject, Value callback, Obj document, int rank, boolean custom, List<Watch> watches, List<Obj> queued)
        implements Slots {
    /** What an observer watches. */
    public enum Subject {
        SIZE,
        INTERSECTION
    }

    /**
     * One target.
     *
     * @param last what was last reported of it, or null before the first report
     */
    record Watch(Obj target, boolean borderBox, @Nullable Measure last) implements Traceable {
        Watch reported(Measure measure) {
            return new Watch(target, borderBox, measure);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(target);
            tracer.flag(borderBox);
            tracer.item(last);
        }
    }

    /** The observers of a document that have targets or entries, oldest first, and how many it has made. */
    private record Registry(List<Obj> active, int made) implements Traceable {
        @Override
        public void trace(Tracer tracer) {
            tracer.values(active);
            tracer.integer(made);
        }
    }

    public static BoxObserver create(Subject subject, Value callback, Node document, boolean custom) {
        Registry registry = registry(document);
        document.setPart(new Registry(registry.active, registry.made + 1));
        return new BoxObserver(subject, callback, document.object(), registry.made, custom, List.of(), List.of());
    }

    static BoxObserver of(Vm vm, Obj observer) {
        return vm.require(observer, BoxObserver.class);
    }

    static List<Obj> active(Node document, Subject subject) {
        List<Obj> observers = new ArrayList<>(registry(document).active);
        observers.removeIf(observer -> of(document.vm(), observer).subject != subject);
        return observers;
    }

    /** Watching a target again in the same way changes nothing. */
    public static void observe(Vm vm, Obj observer, Obj target, boolean borderBox) {
        BoxObserver watcher = of(vm, observer);
        List<Watch> watches = new ArrayList<>(watcher.watches);
        watches.removeIf(watch -> watch.target.equals(target) && watch.borderBox != borderBox);
        if (watches.stream().noneMatch(watch -> watch.target.equals(target))) {
            watches.add(new Watch(target, borderBox, null));
        }
        update(vm, observer, watches, watcher.queued);
    }

    public static void unobserve(Vm vm, Obj observer, Predicate<Obj> targets) {
        BoxObserver watcher = of(vm, observer);
        update(
                vm,
                observer,
                watcher.watches.stream()
                        .filter(watch -> !targets.test(watch.target))
                        .toList(),
                watcher.queued);
    }

    public static List<Obj> takeRecords(Vm vm, Obj observer) {
        BoxObserver watcher = of(vm, observer);
        update(vm, observer, watcher.watches, List.of());
        return watcher.queued;
    }

    static void update(Vm vm, Obj observer, List<Watch> watches, List<Obj> queued) {
        BoxObserver old = of(vm, observer);
        vm.setSlots(
                observer,
                new BoxObserver(old.subject, old.callback, old.document, old.rank, old.custom, watches, queued));
        Node document = new Node(vm, old.document);
        List<Obj> active = new ArrayList<>(registry(document).active);
        active.remove(observer);
        if (!watches.isEmpty() || !queued.isEmpty()) {
            active.add(observer);
            active.sort(Comparator.comparingInt(each -> of(vm, each).rank));
        }
        document.setPart(new Registry(active, registry(document).made));
    }

    private static Registry registry(Node document) {
        Registry registry = document.part(Registry.class);
        return registry == null ? new Registry(List.of(), 0) : registry;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.constant(subject);
        tracer.value(callback);
        tracer.value(document);
        tracer.integer(rank);
        tracer.flag(custom);
        tracer.items(watches);
        tracer.values(queued);
    }
}
