package org.loopspec.browser.dom.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.api.Fields;
import org.loopspec.browser.dom.events.ObserverCall;
import org.loopspec.browser.dom.events.Series;
import org.loopspec.browser.dom.style.Restyle;
import org.loopspec.browser.dom.style.Transitions;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.events.EventClass;
import org.loopspec.runtime.web.events.EventState;
import org.loopspec.runtime.web.events.Firing;

/**
 * The loop of style, layout and resize observers in a frame (HTML, "update the rendering"; Resize Observer, 3.4).
 *
 * @param depth only targets deeper than this are reported in this round
 */
public record Resizes(Obj document, int depth) implements Steps {
    private static final String LOOP_ERROR = "ResizeObserver loop completed with undelivered notifications.";

    /** An observer's turn in a round. An earlier callback may have changed its targets, or their sizes. */
    private record Broadcast(Obj observer, List<Obj> targets) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            BoxObserver watcher = BoxObserver.of(vm, observer);
            List<BoxObserver.Watch> watches = new ArrayList<>();
            List<Obj> entries = new ArrayList<>();
            for (BoxObserver.Watch watch : watcher.watches()) {
                boolean due = targets.contains(watch.target());
                watches.add(due ? watch.reported(measure(vm, watch)) : watch);
                if (due) {
                    entries.add(entry(new Node(vm, watch.target())));
                }
            }
            BoxObserver.update(vm, observer, watches, List.of());
            return entries.isEmpty() ? null : new ObserverCall(watcher.callback(), observer, entries).advance(vm);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(observer);
            tracer.values(targets);
        }
    }

    public static boolean needFrame(Node document) {
        for (Obj observer : BoxObserver.active(document, BoxObserver.Subject.SIZE)) {
            if (Transitions.areResizing(document)
                    || !changed(document.vm(), observer).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public @Nullable Steps advance(Vm vm) {
        Node page = new Node(vm, document);
        Restyle.flush(page);
        List<Steps> round = new ArrayList<>();
        int shallowest = Integer.MAX_VALUE;
        boolean skipped = false;
        for (Obj observer : BoxObserver.active(page, BoxObserver.Subject.SIZE)) {
            List<Node> targets = changed(vm, observer);
            skipped |= targets.removeIf(target -> target.lineage().size() <= depth);
            for (Node target : targets) {
                shallowest = Math.min(shallowest, target.lineage().size());
            }
            if (!targets.isEmpty()) {
                round.add(new Broadcast(observer, Node.objects(targets)));
            }
        }
        if (round.isEmpty()) {
            return skipped ? loopError(page).advance(vm) : null;
        }
        round.add(new Resizes(document, shallowest));
        return new Series(round).advance(vm);
    }

    private static Steps loopError(Node document) {
        Map<String, Value> fields = Map.of("message", Str.of(LOOP_ERROR), "error", Value.NULL);
        Obj event = EventClass.ERROR_EVENT.create(
                document.vm(), "error", fields, EventState.Flag.TRUSTED, EventState.Flag.CANCELABLE);
        return Firing.of(Page.of(document).window(), event);
    }

    private static List<Node> changed(Vm vm, Obj observer) {
        List<Node> targets = new ArrayList<>();
        for (BoxObserver.Watch watch : BoxObserver.of(vm, observer).watches()) {
            Node target = new Node(vm, watch.target());
            if (measure(vm, watch).differsFrom(watch.last(), target, "the size")) {
                targets.add(target);
            }
        }
        return targets;
    }

    private static Measure measure(Vm vm, BoxObserver.Watch watch) {
        Node target = new Node(vm, watch.target());
        Layout layout = new Layout(target);
        Pixels width = watch.borderBox() ? layout.outerWidth(target) : layout.contentWidth(target);
        Pixels height = watch.borderBox() ? layout.outerHeight(target) : layout.contentHeight(target);
        List<Node> basis = width.isExact() && height.isExact() ? new ArrayList<>() : target.lineage();
        if (!height.isExact() || !(width.isExact() || layout.display(target).is("block"))) {
            basis.addAll(target.subtree());
        }
        return new Measure(List.of(width, height), basis.isEmpty() ? 0 : layout.basis(basis));
    }

    private static Obj entry(Node target) {
        Vm vm = target.vm();
        Layout layout = new Layout(target);
        Pixels width = layout.contentWidth(target);
        Pixels height = layout.contentHeight(target);
        return new Fields()
                .with("target", target.object())
                .with(
                        "contentRect",
                        Rectangles.of(
                                vm,
                                "DOMRectReadOnly",
                                layout.padding(target, "left"),
                                layout.padding(target, "top"),
                                width,
                                height))
                .with("contentBoxSize", sizes(vm, width, height))
                .with("borderBoxSize", sizes(vm, layout.outerWidth(target), layout.outerHeight(target)))
                .build(vm, "ResizeObserverEntry");
    }

    private static Obj sizes(Vm vm, Pixels width, Pixels height) {
        return vm.newArray(new Fields()
                .with("inlineSize", width.value())
                .with("blockSize", height.value())
                .build(vm, "ResizeObserverSize"));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(document);
        tracer.integer(depth);
    }
}
