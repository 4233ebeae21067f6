package org.loopspec.browser.dom.render;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.loopspec.browser.dom.style.Cascade;
import org.loopspec.browser.dom.style.Restyle;
import org.loopspec.browser.dom.style.Transitions;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.loop.Event;
import org.loopspec.runtime.engine.Embedding;

/**
 * What a document last painted. No program can read it, so it is left out of the fingerprint: runs that differ only
 * in what was painted when are one state.
 */
public final class Screen implements Traceable {
    /** The topic of the {@link Event.Noted} that tells what a paint changed. */
    public static final String TOPIC = "paint";

    public static final Screen BLANK = new Screen(Map.of(), 0, 0);

    private static final int MOST_LISTED = 6;

    @Untraced("no program can read it")
    private final Map<Obj, PaintedElement> looks;

    @Untraced("no program can read it")
    private final double scroll;

    /** How many times the document has been changed since. */
    @Untraced("it decides only whether a frame that calls no code paints")
    private final int changes;

    private Screen(Map<Obj, PaintedElement> looks, double scroll, int changes) {
        this.looks = looks;
        this.scroll = scroll;
        this.changes = changes;
    }

    /** A node, or its list of children, has changed. */
    public static void noteChange(Node node) {
        if (node.isInPage()) {
            Screen screen = of(node.document());
            node.document().setPart(new Screen(screen.looks, screen.scroll, screen.changes + 1));
            Restyle.invalidate(node);
        }
    }

    public static boolean isStale(Node document) {
        return of(document).changes > 0;
    }

    public static void paint(Node document) {
        Screen old = of(document);
        Map<Obj, Map<String, String>> transitions = Transitions.start(document);
        if (old.changes == 0 && transitions.isEmpty()) {
            return;
        }
        if (!Embedding.of(document.vm()).environment().watchesScreen()) {
            document.setPart(BLANK);
            return;
        }
        Cascade cascade = Cascade.of(document);
        Screen now = new Screen(
                PaintedElement.of(document, cascade.hasSheets()),
                Scroll.of(document).top(),
                0);
        document.setPart(now);
        String text = old.describe(now.changesFrom(old, transitions));
        if (!text.isEmpty()) {
            String caveat = cascade.hasUnreadSheets() ? " [a style sheet cannot be read, and is not applied]" : "";
            Embedding.of(document.vm()).environment().emit(new Event.Noted(TOPIC, text + caveat));
        }
    }

    private String describe(List<String> seen) {
        String listed = String.join("; ", seen.subList(0, Math.min(seen.size(), MOST_LISTED)))
                + (seen.size() > MOST_LISTED ? "; and " + (seen.size() - MOST_LISTED) + " more" : "");
        if (looks.isEmpty()) {
            return seen.isEmpty() ? "" : "first paint: " + listed;
        }
        String count = changes == 1 ? "1 change" : changes + " changes";
        return seen.isEmpty()
                ? "nothing new shows (" + count + " never seen)"
                : listed + (changes > 1 ? " (" + count + " in one paint)" : "");
    }

    private List<String> changesFrom(Screen old, Map<Obj, Map<String, String>> transitions) {
        List<String> seen = new ArrayList<>();
        old.looks.forEach((element, look) -> {
            if (!looks.containsKey(element) && (look.parent() == null || looks.containsKey(look.parent()))) {
                seen.add(look.label() + " disappears");
            }
        });
        Set<Obj> backdrop = new HashSet<>();
        looks.forEach((element, look) -> {
            PaintedElement earlier = old.looks.get(element);
            if (earlier == null && look.label().matches("(html|body)([#.].*)?")) {
                backdrop.add(element);
                earlier = new PaintedElement(look.label(), look.parent(), Map.of(), List.of());
            }
            if (earlier != null) {
                List<String> changed = look.changesFrom(earlier, transitions.getOrDefault(element, Map.of()));
                if (!Objects.equals(earlier.parent(), look.parent())) {
                    changed.add("moved");
                }
                if (!changed.isEmpty()) {
                    seen.add(look.label() + ": " + String.join(", ", changed));
                }
            } else if (look.parent() == null
                    || backdrop.contains(look.parent())
                    || old.looks.containsKey(look.parent())) {
                seen.add(look.introduction() + " appears");
            }
        });
        if (scroll != old.scroll && !Double.isNaN(scroll)) {
            seen.add("the page scrolls to " + Num.format(scroll) + "px");
        }
        return seen;
    }

    private static Screen of(Node document) {
        return requireNonNull(document.part(Screen.class));
    }

    @Override
    public void trace(Tracer tracer) {}
}
