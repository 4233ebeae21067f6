package org.loopspec.browser.dom.events;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.browser.dom.style.Cascade;
import org.loopspec.browser.dom.style.Restyle;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.Shadow;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Site;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.web.events.Listener;
import org.loopspec.runtime.web.events.Listeners;

/**
 * Events that a browser would fire and the model does not. A page that listens for one is refused, not left waiting. A
 * framework listens for every event whether or not the page wants it, so its listener only makes the answer sampled; or,
 * for the events of selection, which frameworks also work out from keys, names an assumption.
 */
public final class UnfiredEvents {
    private static final List<String> TRANSITION = List.of("transitionrun", "transitionstart", "transitionend");
    private static final List<String> ANIMATION = List.of("animationstart", "animationiteration", "animationend");
    private static final List<String> FOCUS = List.of("focus", "focusin");

    /** Has a property for each of those types that has ever had a listener, so that most paints need no search. */
    private static final Intrinsic WANTED = Intrinsic.of("dom.wantedEvents", d -> d.inherits(null));

    private UnfiredEvents() {}

    /** Takes every listener that a node or a window gets. */
    public static void noteListener(Vm vm, Listener listener) {
        String type = listener.type();
        if (type.startsWith("webkit") && type.matches("webkit(Animation|Transition).*")) {
            throw vm.notModelled("the legacy event " + type);
        }
        if ((TRANSITION.contains(type) || ANIMATION.contains(type) || FOCUS.contains(type))
                && !vm.has(vm.intrinsic(WANTED), type)) {
            vm.define(vm.intrinsic(WANTED), type, Value.TRUE);
        }
    }

    /** The listeners of a node, its ancestors and its window that an event at the node could reach. */
    public static List<Listener> listeners(Node target, String type) {
        List<Listener> found =
                new ArrayList<>(Listeners.of(target.vm(), Page.of(target).window(), type));
        for (Node node = target; node != null; node = Shadow.hostOf(node.root())) {
            node.lineage().forEach(each -> found.addAll(Listeners.of(target.vm(), each.object(), type)));
        }
        return found;
    }

    public static boolean isHeard(Node target, String type) {
        return !listeners(target, type).isEmpty();
    }

    public static boolean hearsTransitions(Node element) {
        return TRANSITION.stream().anyMatch(type -> isHeard(element, type));
    }

    /** A browser would fire an event at this node. */
    public static void check(Node target, String type) {
        check(target, List.of(type), " of " + target.label());
    }

    /** Called for each frame. */
    public static void checkDocument(Node document) {
        if (document.vm().isPristine(WANTED)) {
            return;
        }
        Cascade cascade = Cascade.of(document);
        boolean transitions = cascade.mayDeclare("transition") || Restyle.isTracking(document.vm());
        boolean animations = cascade.mayDeclare("animation");
        for (Node element : Shadow.elements(document)) {
            if (transitions && hearsTransitions(element)) {
                Restyle.noteDeclarations(document.vm(), cascade.sheets());
                check(
                        element,
                        cascade.hasDoubtfulTransition(element) ? TRANSITION : List.of(),
                        " from a linked sheet, or a rule that only may apply,");
            }
            if (animations && !cascade.get(element, "animation-name").isUnset()) {
                check(element, ANIMATION, " from a style sheet");
            }
            if (element.hasAttribute("autofocus")) {
                check(element, FOCUS, " from autofocus");
            }
        }
    }

    private static void check(Node target, List<String> types, String cause) {
        Vm vm = target.vm();
        for (String type : types) {
            for (Listener listener : listeners(target, type)) {
                Site site = vm.siteOf(listener.callback());
                if (site != null && !Site.isLibrary(site.file())) {
                    throw vm.notModelled(type + cause);
                }
                if (type.startsWith("select")) {
                    Embedding.of(vm).assumed("that no library needs the " + type + " event");
                } else {
                    Embedding.of(vm)
                            .sampled("the " + type + " event, which a library listens for and the model never fires");
                }
            }
        }
    }
}
