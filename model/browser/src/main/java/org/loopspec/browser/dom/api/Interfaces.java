package org.loopspec.browser.dom.api;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.loopspec.browser.dom.events.UiEvents;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Nodes;
import org.loopspec.browser.dom.tree.Table;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Value;
import org.loopspec.runtime.web.events.EventHandlers;
import org.loopspec.runtime.web.events.EventTarget;

/**
 * The interface objects. Each has every member that Chromium gives it; those that no family models stop the run by
 * name when they are used.
 */
public final class Interfaces {
    private static final Map<String, String> ROWS = Table.read("interfaces.txt");
    private static final Map<String, Intrinsic> INTRINSICS = new ConcurrentHashMap<>();

    private Interfaces() {}

    public static Set<String> names() {
        return ROWS.keySet();
    }

    public static Intrinsic constructor(String name) {
        if (name.equals("EventTarget")) {
            return EventTarget.CONSTRUCTOR;
        }
        return name.endsWith("Event")
                ? UiEvents.constructor(name)
                : INTRINSICS.computeIfAbsent(name, key -> Intrinsic.of(key, d -> declareConstructor(d, name)));
    }

    public static Intrinsic prototype(String name) {
        return name.equals("EventTarget")
                ? EventTarget.PROTOTYPE
                : INTRINSICS.computeIfAbsent(
                        name + ".prototype", key -> Intrinsic.of(key, d -> declarePrototype(d, name)));
    }

    /** The types of event for which an interface has handler attributes of its own. */
    public static List<String> handlersOf(String name) {
        List<String> types = new ArrayList<>();
        for (String member : members(name)) {
            if (isHandler(member)) {
                types.add(member.substring(2, member.length() - 1));
            }
        }
        return types;
    }

    /** Declares an interface's members, but for some, as not modelled. A later declaration replaces one. */
    public static void declareUnmodelled(Declaration d, String name, List<String> except) {
        for (String member : members(name)) {
            if (member.endsWith("=")) {
                d.unmodelledSetters(member.substring(0, member.length() - 1));
            } else if (!member.startsWith(".") && !except.contains(member)) {
                d.unmodelled(member);
            }
        }
    }

    /** The names of an interface's members, without those that it inherits. */
    static List<String> members(String name) {
        List<String> row = row(name);
        return row.subList(1, row.size());
    }

    private static boolean isHandler(String member) {
        return member.startsWith("on") && member.endsWith("=");
    }

    private static List<String> row(String name) {
        return Tokens.split(requireNonNull(ROWS.get(name)));
    }

    private static void declareConstructor(Declaration d, String name) {
        d.constructor(name, 0, prototype(name), (vm, args) -> {
            try {
                return construct(name, new Call(vm, args));
            } catch (DomError error) {
                throw error.thrown(vm, "Failed to construct '" + name + "'");
            }
        });
        String parent = row(name).get(0);
        if (!parent.equals("-")) {
            d.inherits(constructor(parent));
        }
        for (String member : members(name)) {
            if (member.startsWith(".")) {
                d.unmodelled(member.substring(1));
            }
        }
        if (name.equals("Node")) {
            NodeMembers.constants(d);
        }
    }

    private static Value construct(String name, Call call) {
        return switch (name) {
            case "Text" ->
                Nodes.text(call.currentDocument(), call.optionalText(0)).object();
            case "Comment" ->
                Nodes.comment(call.currentDocument(), call.optionalText(0)).object();
            case "DocumentFragment" -> Nodes.fragment(call.currentDocument()).object();
            case "MutationObserver", "ResizeObserver", "IntersectionObserver" -> ObserverMembers.construct(name, call);
            case "Document", "DOMRect", "DOMRectReadOnly" -> throw call.vm().notModelled("new " + name);
            default -> throw DomError.type("Illegal constructor");
        };
    }

    private static void declarePrototype(Declaration d, String name) {
        String parent = row(name).get(0);
        if (!parent.equals("-")) {
            d.inherits(prototype(parent));
        }
        d.instancesOf(constructor(name));
        d.tag(name);
        d.enumerable();
        declareUnmodelled(d, name, List.of());
        Members members = new Members(d, name);
        if (name.equals("HTMLBodyElement")) {
            HtmlMembers.windowHandlers(members, handlersOf(name));
        } else {
            EventHandlers.declare(d, handlersOf(name).toArray(new String[0]));
        }
        declareModelled(members, name);
    }

    private static void declareModelled(Members members, String name) {
        switch (name) {
            case "Node" -> NodeMembers.node(members);
            case "CharacterData" -> NodeMembers.characterData(members);
            case "DocumentType" -> NodeMembers.doctype(members);
            case "DocumentFragment" -> DocumentMembers.fragment(members);
            case "Document" -> DocumentMembers.document(members);
            case "Element" -> ElementMembers.element(members);
            case "NodeList", "HTMLCollection" -> NodeLists.declare(members, name);
            case "DOMTokenList" -> ClassList.declare(members);
            case "CSSStyleDeclaration" -> StyleDeclaration.declare(members);
            case "MutationObserver" -> ObserverMembers.mutationObserver(members);
            case "ResizeObserver", "IntersectionObserver" -> ObserverMembers.watcher(members, name);
            case "MutationRecord",
                    "ResizeObserverEntry",
                    "ResizeObserverSize",
                    "IntersectionObserverEntry",
                    "DOMRect",
                    "DOMRectReadOnly" -> Fields.declare(members, name);
            default -> HtmlMembers.declare(members, name);
        }
    }
}
