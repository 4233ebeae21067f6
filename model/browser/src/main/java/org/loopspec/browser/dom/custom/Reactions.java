package org.loopspec.browser.dom.custom;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.events.Series;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.Steps;

/**
 * The custom element reactions stack (HTML, 4.13.6). It is empty whenever no member of the DOM is running, so it is no
 * part of the state.
 */
public final class Reactions {
    /** The element queues, end to end. Each running member knows where its own begins. */
    private final List<Obj> elements = new ArrayList<>();

    private final Map<Obj, Deque<Steps>> queues = new HashMap<>();

    /** The elements that are being upgraded, innermost first. */
    final Deque<Upgrade.UnderWay> upgrades = new ArrayDeque<>();

    /** The standard's {@code [CEReactions]}: does some work, and then runs the reactions that it caused. */
    public static <T> T around(Vm vm, Supplier<T> work) {
        Reactions reactions = DomHost.of(vm).reactions();
        int start = reactions.elements.size();
        T result;
        try {
            result = work.get();
        } catch (Thrown | DomError failure) {
            reactions.invoke(vm, start);
            throw failure;
        }
        reactions.invoke(vm, start);
        return result;
    }

    /** The same for work without a result. */
    public static void around(Vm vm, Runnable work) {
        around(vm, () -> {
            work.run();
            return Value.UNDEFINED;
        });
    }

    /** Does some work, and gives the reactions that it caused, so that microtasks can run between them. */
    public static Steps collect(Vm vm, Runnable work) {
        Reactions reactions = DomHost.of(vm).reactions();
        int start = reactions.elements.size();
        work.run();
        List<Steps> caused = new ArrayList<>();
        for (Obj element : reactions.pop(start)) {
            caused.addAll(requireNonNullElse(reactions.queues.remove(element), List.of()));
        }
        return new Series(caused);
    }

    static void enqueue(Node element, Steps reaction) {
        Reactions reactions = DomHost.of(element.vm()).reactions();
        reactions
                .queues
                .computeIfAbsent(element.object(), key -> new ArrayDeque<>())
                .add(reaction);
        reactions.elements.add(element.object());
    }

    /** Empties an element's reaction queue. */
    static void drop(Node element) {
        DomHost.of(element.vm()).reactions().queues.remove(element.object());
    }

    private List<Obj> pop(int start) {
        List<Obj> top = elements.subList(start, elements.size());
        List<Obj> popped = List.copyOf(top);
        top.clear();
        return popped;
    }

    /** The standard's "invoke custom element reactions". An upgrade adds its element's callbacks as it runs. */
    private void invoke(Vm vm, int start) {
        while (elements.size() > start) {
            for (Obj element : pop(start)) {
                for (Steps next = take(element); next != null; next = take(element)) {
                    next.finish(vm);
                }
            }
        }
    }

    private @Nullable Steps take(Obj element) {
        Deque<Steps> queue = queues.get(element);
        Steps next = queue == null ? null : queue.poll();
        if (next == null) {
            queues.remove(element);
        }
        return next;
    }
}
