package org.loopspec.browser.dom.style;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.events.Series;
import org.loopspec.browser.dom.events.UiEvents;
import org.loopspec.browser.dom.events.UnfiredEvents;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.web.Steps;

/** The transitions of a document: their start, their end and their events (CSS Transitions, 3 and 6). */
public final class Transitions {
    private static final Native ELAPSE = Native.of("", 0, (vm, args) -> {
        vm.setBox(args.capturedObject(0), Value.TRUE);
        return Value.UNDEFINED;
    });

    /** Properties that jump to their new value. */
    private static final String DISCRETE =
            "transition.*|display|position|cursor|overflow.*|box-sizing|pointer-events|text-align|--.*";

    private static final String INHERITED =
            "--.*|color|visibility|font-(size|weight)|line-height|(letter|word)-spacing|text-(shadow|indent)|fill|stroke";

    private record All(List<Transition> running, List<Transition> canceled) implements Traceable {
        @Override
        public void trace(Tracer tracer) {
            tracer.items(running);
            tracer.items(canceled);
        }
    }

    private Transitions() {}

    /** Whether the next frame has a transition to start or an event to fire. */
    public static boolean needFrame(Node document) {
        All all = of(document);
        for (Transition transition : all.running) {
            if (!transition.announced() || !transition.isMoving() || transition.isOver(document.vm())) {
                return true;
            }
        }
        return !all.canceled.isEmpty();
    }

    /** Whether a transition is changing some element's size from frame to frame. */
    public static boolean areResizing(Node document) {
        return of(document).running.stream()
                .anyMatch(transition -> transition.property().matches(".*(width|height|padding).*"));
    }

    /** The standard's "update animations and send events". */
    public static Steps events(Node document) {
        Vm vm = document.vm();
        All all = of(document);
        List<Steps> events = new ArrayList<>();
        List<Transition> running = new ArrayList<>();
        for (Transition transition : all.canceled) {
            events.add(event(vm, transition, "transitioncancel", 0));
        }
        for (Transition transition : all.running) {
            if (!transition.announced()) {
                events.add(event(vm, transition, "transitionrun", 0));
                events.add(event(vm, transition, "transitionstart", 0));
            }
            if (transition.isOver(vm)) {
                events.add(event(
                        vm, transition, "transitionend", transition.timing().duration() / 1000));
            } else {
                running.add(transition.asAnnounced());
            }
        }
        store(document, running, List.of());
        return new Series(events);
    }

    /** Sets going the transitions that wait for their first paint, and describes each by its element and property. */
    public static Map<Obj, Map<String, String>> start(Node document) {
        Embedding host = Embedding.of(document.vm());
        All all = of(document);
        Map<Obj, Map<String, String>> started = new HashMap<>();
        List<Transition> running = new ArrayList<>(all.running);
        for (int i = 0; i < running.size(); i++) {
            Transition transition = running.get(i);
            if (!transition.isMoving()) {
                running.set(i, transition.startedAt(host.wallClock().monotonic()));
                Label label = new Label("transition of " + transition.property(), "", Place.HOST);
                long millis = (long) transition.timing().total();
                host.afterTimeout(millis, Task.calling(label, host.vm().closure(ELAPSE, transition.elapsed())));
                if (transition.isCertain()) {
                    started.computeIfAbsent(transition.element(), element -> new LinkedHashMap<>())
                            .put(transition.property(), describe(transition));
                }
            }
        }
        store(document, running, all.canceled);
        return started;
    }

    /** The standard's "starting of transitions", for an element whose style has changed. */
    static void update(Cascade cascade, Node element, InlineStyle before, InlineStyle after) {
        Set<String> properties = new TreeSet<>(before.longhands());
        properties.addAll(after.longhands());
        for (String property : properties) {
            if (property.matches(INHERITED) && !before.get(property).equals(after.get(property))) {
                refuseInherited(cascade, element, property);
            }
        }
        properties.removeIf(property -> property.matches(DISCRETE));
        for (String property : properties) {
            Timing timing = Timing.of(element.vm(), after, property);
            Transition old = find(element, property);
            CssValue from = ComputedStyle.computed(cascade, element, before, property);
            CssValue to = ComputedStyle.computed(cascade, element, after, property);
            if (old != null && (!from.equals(to) || timing.equals(Timing.NONE))) {
                cancel(element, old::equals);
            }
            if (!from.equals(to) && timing.total() > 0) {
                boolean interrupts = old != null && !old.isOver(element.vm());
                begin(element, property, from, to, timing, interrupts ? old : null);
            }
        }
    }

    /** A change may reach other elements by inheritance, or other properties by a variable, and start transitions. */
    private static void refuseInherited(Cascade cascade, Node element, String property) {
        for (Node heir : element.subtree()) {
            if (heir.isElement() && UnfiredEvents.hearsTransitions(heir)) {
                InlineStyle style = cascade.styleOf(heir);
                boolean follows = CssProperties.isCustom(property)
                        ? style.cssText().text().contains("var(")
                                && !style.get("transition-duration").isUnset()
                        : !heir.equals(element)
                                && style.get(property).isUnset()
                                && Timing.of(heir.vm(), style, property).total() > 0;
                if (follows) {
                    throw heir.vm().notModelled("a transition of " + heir.label() + " that follows from " + property);
                }
            }
        }
    }

    static void cancelAll(Node element) {
        cancel(element, transition -> transition.element().equals(element.object()));
    }

    /** Null unless a transition decides the value. */
    static @Nullable CssValue valueOf(Cascade cascade, Node element, String property) {
        Transition transition = find(element, property);
        if (cascade.mayAnimate(element)) {
            return CssValue.unknown("a style sheet may animate it");
        }
        return transition == null ? null : transition.value(element.vm());
    }

    private static void begin(
            Node element, String property, CssValue before, CssValue to, Timing timing, @Nullable Transition old) {
        Vm vm = element.vm();
        CssValue from = old == null ? before : old.from();
        boolean midway = old != null && (old.isMoving() || old.midway());
        if ((from.equals(to) && !midway) || from.is("auto") || to.is("auto")) {
            return;
        }
        if (midway && from.equals(to)) {
            // It is shortened by how far the other had come.
            Embedding.of(vm).sampled("the length of a reversed transition");
        }
        All all = of(element.document());
        List<Transition> running = new ArrayList<>(all.running);
        running.add(new Transition(
                element.object(), property, from, to, timing, Value.UNDEFINED, vm.box(Value.FALSE), false, midway));
        store(element.document(), running, all.canceled);
    }

    private static void cancel(Node element, Predicate<Transition> test) {
        All all = of(element.document());
        List<Transition> running = new ArrayList<>();
        List<Transition> canceled = new ArrayList<>(all.canceled);
        for (Transition transition : all.running) {
            if (!test.test(transition)) {
                running.add(transition);
            } else if (transition.announced()) {
                canceled.add(transition);
            }
        }
        store(element.document(), running, canceled);
    }

    private static Steps event(Vm vm, Transition transition, String type, double seconds) {
        boolean delayed = type.equals("transitionstart") && transition.timing().delay() > 0;
        if ((delayed || !transition.isCertain()) && UnfiredEvents.isHeard(new Node(vm, transition.element()), type)) {
            throw vm.notModelled(
                    type + " for " + (delayed ? "a delayed " : "this ") + "change of " + transition.property());
        }
        Map<String, Value> fields =
                Map.of("propertyName", Str.of(transition.property()), "elapsedTime", Num.of(seconds));
        return UiEvents.bubbling(vm, transition.element(), UiEvents.TRANSITION, type, fields);
    }

    private static String describe(Transition transition) {
        return (transition.midway()
                        ? "turns"
                        : "starts a transition from " + transition.from().text()) + " to "
                + transition.to().text() + " over "
                + Num.format(transition.timing().duration()) + " ms";
    }

    private static @Nullable Transition find(Node element, String property) {
        for (Transition transition : of(element.document()).running) {
            if (transition.element().equals(element.object())
                    && transition.property().equals(property)) {
                return transition;
            }
        }
        return null;
    }

    private static All of(Node document) {
        All all = document.part(All.class);
        return all == null ? new All(List.of(), List.of()) : all;
    }

    private static void store(Node document, List<Transition> running, List<Transition> canceled) {
        if (running.isEmpty() && canceled.isEmpty()) {
            document.removePart(All.class);
        } else {
            document.setPart(new All(running, canceled));
        }
    }
}
