package org.loopspec.browser.dom.loading;

import java.util.List;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.events.UnfiredEvents;
import org.loopspec.browser.dom.style.Restyle;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Presumption;
import org.loopspec.runtime.web.events.Listener;
import org.loopspec.runtime.web.events.Listeners;

/**
 * When elements start to load. A load that nobody watches changes nothing that a program can tell, so it is presumed
 * that nobody does, and then it takes no task.
 */
public final class Subresources {
    private static final Presumption UNWATCHED = new Presumption("images");
    private static final List<String> EVENTS = List.of("load", "error");
    private static final List<String> PAGE_EVENTS = List.of("readystatechange", "DOMContentLoaded", "load", "pageshow");
    private static final List<String> MEDIA_EVENTS =
            List.of("error", "loadstart", "loadedmetadata", "loadeddata", "canplay");

    /** Has a property once a load has been left out. */
    private static final Intrinsic SKIPPED = Intrinsic.of("dom.skippedLoads", d -> d.inherits(null));

    private Subresources() {}

    public static void attributeChanged(Node element, String name) {
        if (element.is("img") && (name.equals("src") || name.equals("srcset"))) {
            start(element);
        } else if (element.is("link") && (name.equals("href") || name.equals("rel"))) {
            element.removePart(LinkedSheet.class);
            start(element);
        } else if (name.equals("src") || name.equals("data")) {
            checkMedia(element);
        } else if (name.equals("open") && element.is("details")) {
            UnfiredEvents.check(element, "toggle");
        }
    }

    public static void adopted(Node node) {
        if (node.is("img") && loads(node)) {
            start(node);
        }
    }

    public static void connected(Node node) {
        if (node.is("link") || node.is("style")) {
            Restyle.invalidate(node);
            start(node);
        } else if (node.is("img") && loads(node) && isHeard(node)) {
            UNWATCHED.refute(node.vm());
        }
    }

    public static void listenerAdded(Node node, Listener listener) {
        listenerAdded(node.vm(), listener);
        if (EVENTS.contains(listener.type()) && loads(node)) {
            UNWATCHED.refute(node.vm());
        }
        checkMedia(node);
    }

    /** Takes the listeners of windows too, which may capture the events of any element. */
    public static void listenerAdded(Vm vm, Listener listener) {
        UnfiredEvents.noteListener(vm, listener);
        if (PAGE_EVENTS.contains(listener.type())) {
            DomHost.of(vm).noteLoadingWatched();
        }
        if (listener.capture() && EVENTS.contains(listener.type()) && !vm.isPristine(SKIPPED)) {
            UNWATCHED.refute(vm);
        }
    }

    /** A program asks how far an element has loaded. */
    public static void watch(Node element) {
        if (loads(element)) {
            UNWATCHED.refute(element.vm());
        }
    }

    private static void start(Node element) {
        Vm vm = element.vm();
        boolean loads = loads(element);
        if (loads && isHeard(element)) {
            UNWATCHED.refute(vm);
        }
        if (UNWATCHED.holds(vm)) {
            if (loads && vm.isPristine(SKIPPED)) {
                vm.define(vm.intrinsic(SKIPPED), "any", Value.TRUE);
            }
        } else if (element.is("img") && Page.of(element).isShown()) {
            Image.update(element);
        } else if (loads) {
            LinkedSheet.fetch(element);
        }
    }

    private static boolean loads(Node node) {
        if (node.is("img")) {
            return (node.hasAttribute("src") || node.hasAttribute("srcset"))
                    && Page.of(node).isShown();
        }
        boolean fetches = node.is("link")
                && node.hasAttribute("href")
                && node.attributeOrEmpty("rel").matches("(?i).*(stylesheet|preload|prefetch).*");
        return (fetches || node.is("style")) && node.isInPage();
    }

    private static boolean isHeard(Node element) {
        Vm vm = element.vm();
        return EVENTS.stream()
                .anyMatch(type -> !Listeners.of(vm, element.object(), type).isEmpty()
                        || (element.isConnected()
                                && UnfiredEvents.listeners(element, type).stream()
                                        .anyMatch(Listener::capture)));
    }

    private static void checkMedia(Node node) {
        if ((node.hasAttribute("src") || node.hasAttribute("data"))
                && node.name().matches("audio|video|source|embed|object")) {
            for (String type : Listeners.types(node.vm(), node.object())) {
                if (type.equals("load") || MEDIA_EVENTS.contains(type)) {
                    throw node.vm().notModelled("the " + type + " event of <" + node.name() + ">");
                }
            }
        }
    }
}
