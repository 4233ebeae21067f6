package org.loopspec.browser.dom.render;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.api.Fields;
import org.loopspec.browser.dom.events.Deferred;
import org.loopspec.browser.dom.events.ObserverCall;
import org.loopspec.browser.dom.events.Series;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.runtime.web.Steps;

/** A frame's "update intersection observations" (Intersection Observer, 3.2). The callbacks come in a later task. */
public final class Intersections {
    private static final Pixels OUT = Pixels.ZERO;
    private static final Pixels IN = Pixels.of(1);
    private static final Pixels EITHER = Pixels.upTo(1);

    private enum Step implements Deferred.Plan {
        NOTIFY_ALL;

        @Override
        public Steps plan(Node document) {
            document.removePart(TaskQueued.class);
            List<Steps> turns = new ArrayList<>();
            for (Obj observer : BoxObserver.active(document, BoxObserver.Subject.INTERSECTION)) {
                turns.add(new Turn(observer));
            }
            return new Series(turns);
        }
    }

    private record Turn(Obj observer) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            List<Obj> entries = BoxObserver.takeRecords(vm, observer);
            return entries.isEmpty()
                    ? null
                    : new ObserverCall(BoxObserver.of(vm, observer).callback(), observer, entries).advance(vm);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(observer);
        }
    }

    private record TaskQueued() implements Traceable {
        @Override
        public void trace(Tracer tracer) {}
    }

    private Intersections() {}

    public static boolean needFrame(Node document) {
        for (Obj observer : BoxObserver.active(document, BoxObserver.Subject.INTERSECTION)) {
            BoxObserver watcher = BoxObserver.of(document.vm(), observer);
            for (BoxObserver.Watch watch : watcher.watches()) {
                if (change(document, watcher, watch) != null) {
                    return true;
                }
            }
        }
        return false;
    }

    public static void update(Node document) {
        Vm vm = document.vm();
        for (Obj observer : BoxObserver.active(document, BoxObserver.Subject.INTERSECTION)) {
            BoxObserver watcher = BoxObserver.of(vm, observer);
            List<BoxObserver.Watch> watches = new ArrayList<>();
            List<Obj> queued = new ArrayList<>(watcher.queued());
            for (BoxObserver.Watch watch : watcher.watches()) {
                Measure change = change(document, watcher, watch);
                watches.add(change == null ? watch : watch.reported(change));
                if (change != null) {
                    queued.add(entry(
                            new Node(vm, watch.target()), change.quantities().get(0)));
                    queueTask(document);
                }
            }
            BoxObserver.update(vm, observer, watches, queued);
        }
    }

    private static void queueTask(Node document) {
        if (document.part(TaskQueued.class) == null) {
            document.setPart(new TaskQueued());
            Label label = new Label("intersection observers", "", Place.HOST);
            DomHost.of(document.vm()).queueIntersectionTask(label, new Deferred(Step.NOTIFY_ALL, document.object()));
        }
    }

    private static @Nullable Measure change(Node document, BoxObserver watcher, BoxObserver.Watch watch) {
        Node target = new Node(document.vm(), watch.target());
        Layout layout = new Layout(target);
        Pixels verdict = layout.isHidden(target) ? OUT : watcher.custom() ? EITHER : inView(layout, target);
        long basis = verdict.isExact() ? 0 : layout.basis(document.subtree()) + (long) Scroll.top(document);
        Measure measure = new Measure(List.of(verdict), basis);
        return measure.differsFrom(watch.last(), target, "the intersection") ? measure : null;
    }

    private static Pixels inView(Layout layout, Node target) {
        Pixels top = layout.top(target).minus(Pixels.of(Scroll.top(target.document())));
        Pixels bottom = top.plus(layout.outerHeight(target));
        if (bottom.most() < 0 || top.least() > Layout.VIEWPORT_HEIGHT.most()) {
            return OUT;
        }
        return bottom.least() >= 0 && top.most() <= Layout.VIEWPORT_HEIGHT.least() ? IN : EITHER;
    }

    private static Obj entry(Node target, Pixels verdict) {
        return new Fields()
                .with("target", target.object())
                .with("isIntersecting", verdict.isExact() ? Bool.of(verdict.equals(IN)) : null)
                .with("intersectionRatio", verdict.equals(OUT) ? Num.of(0) : null)
                .with("boundingClientRect", Rectangles.bounding(target, "DOMRectReadOnly"))
                .build(target.vm(), "IntersectionObserverEntry");
    }
}
