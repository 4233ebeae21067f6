package org.loopspec.browser.dom.events;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.loopspec.browser.dom.style.Cascade;
import org.loopspec.browser.dom.style.Restyle;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.js.Obj;
import org.loopspec.runtime.web.events.Listeners;

/** Events that a browser would fire and the model does not. A page that listens for one is refused, not left waiting. */
public final class Unfired {
    private static final List<String> TRANSITION = List.of("transitionrun", "transitionstart", "transitionend");
    private static final List<String> ANIMATION = List.of("animationstart", "animationiteration", "animationend");
    private static final List<String> LOADING =
            List.of("load", "error", "loadstart", "loadedmetadata", "loadeddata", "canplay");
    private static final Set<String> LOADERS =
            Set.of("img", "link", "style", "audio", "video", "source", "embed", "object");

    private Unfired() {}

    /** Whether a node or the window has a listener that an event at this node would reach. */
    public static boolean isHeard(Node target, String type) {
        List<Obj> path = Node.objects(target.lineage());
        path.add(Page.of(target).window());
        return path.stream()
                .anyMatch(each -> !Listeners.of(target.vm(), each, type).isEmpty());
    }

    public static boolean hearsTransitions(Node element) {
        return TRANSITION.stream().anyMatch(type -> isHeard(element, type));
    }

    /** Called when an element gains a listener or an attribute. */
    public static void checkElement(Node element) {
        boolean loads = LOADERS.contains(element.name())
                && (element.is("style")
                        || Stream.of("src", "srcset", "href", "data").anyMatch(element::hasAttribute));
        for (String type : loads ? Listeners.types(element.vm(), element.object()) : Set.<String>of()) {
            if (LOADING.contains(type)) {
                throw element.vm().notModelled("the " + type + " event of <" + element.name() + ">");
            }
        }
    }

    /** Called for each frame. */
    public static void checkDocument(Node document, Cascade cascade) {
        boolean transitions = cascade.mayMention("transition") || Restyle.isTracking(document.vm());
        boolean animations = cascade.mayMention("keyframes");
        for (Node element : document.elements(Node::isElement)) {
            if (transitions && hearsTransitions(element) && cascade.hasDoubtfulTransition(element)) {
                refuse(element, TRANSITION, " from a linked sheet, or a rule that only may apply,");
            }
            refuse(element, animations ? ANIMATION : List.of(), " from a style sheet");
            refuse(
                    element,
                    element.hasAttribute("autofocus") ? List.of("focus", "focusin") : List.of(),
                    " from autofocus");
        }
    }

    private static void refuse(Node element, List<String> types, String cause) {
        for (String type : types) {
            if (isHeard(element, type)) {
                throw element.vm().notModelled(type + cause);
            }
        }
    }
}
