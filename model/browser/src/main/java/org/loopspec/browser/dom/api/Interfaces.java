package org.loopspec.browser.dom.api;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.loopspec.browser.dom.api.InterfaceTable.Entry;
import org.loopspec.browser.dom.custom.CustomElements;
import org.loopspec.browser.dom.events.UiEvents;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Nodes;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.events.EventHandlers;
import org.loopspec.runtime.web.events.EventTarget;

/**
 * The interface objects. Each has every member that Chromium gives it. A method that no family models stops the run by
 * name when it is called, and such an attribute when it is used.
 */
public final class Interfaces {
    private static final Map<String, Intrinsic> INTRINSICS = new ConcurrentHashMap<>();

    private Interfaces() {}

    public static Intrinsic constructor(String name) {
        if (name.equals("EventTarget")) {
            return EventTarget.CONSTRUCTOR;
        }
        return name.endsWith("Event")
                ? UiEvents.named(name).constructor()
                : INTRINSICS.computeIfAbsent(name, key -> Intrinsic.of(key, d -> declareConstructor(d, name)));
    }

    public static Intrinsic prototype(String name) {
        return name.equals("EventTarget")
                ? EventTarget.PROTOTYPE
                : INTRINSICS.computeIfAbsent(
                        name + ".prototype", key -> Intrinsic.of(key, d -> declarePrototype(d, name)));
    }

    /** Declares an interface's constants, and its other members as not modelled. A later declaration replaces one. */
    public static void declareListed(Declaration d, String name) {
        Set<String> differing = new HashSet<>();
        for (Entry member : InterfaceTable.members(name)) {
            Native.Body refuse = (vm, args) -> {
                throw vm.notModelled(name + "." + member.name());
            };
            switch (member.sort()) {
                case READ_ONLY -> d.getter(member.name(), refuse);
                case WRITABLE -> d.accessor(member.name(), refuse, refuse);
                case METHOD -> d.unmodelledMethod(member.name(), Integer.parseInt(member.detail()));
                case CONSTANT -> declareConstant(d, member);
                case STATIC, ABSENT -> {}
            }
            if (member.differs()) {
                differing.add(member.name());
            }
        }
        if (!differing.isEmpty()) {
            d.slots(new FeatureTests(name, differing));
        }
    }

    /** Declares what an interface object has of its own. */
    public static void declareStatics(Declaration d, String name) {
        for (Entry member : InterfaceTable.members(name)) {
            if (member.sort() == InterfaceTable.Sort.STATIC) {
                d.unmodelledMethod(member.name(), 0);
            } else if (member.sort() == InterfaceTable.Sort.CONSTANT) {
                declareConstant(d, member);
            }
        }
    }

    private static void declareConstant(Declaration d, Entry member) {
        d.constant(member.name(), Num.of(Integer.parseInt(member.detail()))).enumerable();
    }

    private static void declareConstructor(Declaration d, String name) {
        WebIdl.constructor(d, name, name.endsWith("Observer") ? 1 : 0, prototype(name), (vm, args) -> {
            try {
                return construct(name, new Call(vm, args, name));
            } catch (DomError error) {
                throw error.thrown(vm, "Failed to construct '" + name + "'");
            }
        });
        String parent = InterfaceTable.parent(name);
        if (parent != null) {
            d.inherits(constructor(parent));
        }
        declareStatics(d, name);
    }

    private static Value construct(String name, Call call) {
        Node document = call.currentDocument();
        return switch (name) {
            case "Text" -> call.asInstance(Nodes.text(document, call.optionalText(0)));
            case "Comment" -> call.asInstance(Nodes.comment(document, call.optionalText(0)));
            case "DocumentFragment" -> call.asInstance(Nodes.fragment(document));
            case "Document" -> call.asInstance(Nodes.inertDocument(document, name, "application/xml"));
            case "HTMLElement" ->
                CustomElements.construct(call.vm(), requireNonNull(call.args().newTarget()));
            case "MutationObserver", "ResizeObserver", "IntersectionObserver" -> ObserverMembers.construct(name, call);
            case "CSSStyleSheet" -> SheetMembers.construct(call);
            case "DOMParser" -> call.vm().newInstance(call.args(), prototype(name), null);
            case "DOMRect", "DOMRectReadOnly", "ProcessingInstruction" ->
                throw call.vm().notModelled("new " + name);
            default -> throw DomError.type("Illegal constructor");
        };
    }

    private static void declarePrototype(Declaration d, String name) {
        String parent = InterfaceTable.parent(name);
        if (parent != null) {
            d.inherits(prototype(parent));
        }
        WebIdl.prototype(d, name, constructor(name));
        declareListed(d, name);
        Members members = new Members(d, name);
        Reflection.declare(members, name);
        if (name.equals("HTMLBodyElement") || name.equals("HTMLFrameSetElement")) {
            HtmlMembers.windowHandlers(members, InterfaceTable.handlersOf(name));
        } else {
            EventHandlers.declare(d, InterfaceTable.handlersOf(name).toArray(new String[0]));
        }
        declareModelled(members, name);
    }

    private static void declareModelled(Members members, String name) {
        switch (name) {
            case "Node" -> NodeMembers.node(members);
            case "CharacterData" -> TextMembers.characterData(members);
            case "Text" -> TextMembers.text(members);
            case "ProcessingInstruction" -> members.getter("target", node -> Str.of(node.name()));
            case "DocumentType" -> NodeMembers.doctype(members);
            case "DocumentFragment" -> DocumentMembers.fragment(members);
            case "Document" -> DocumentMembers.document(members);
            case "DOMImplementation" -> FactoryMembers.implementation(members);
            case "DOMParser" -> FactoryMembers.parser(members);
            case "Element" -> ElementMembers.element(members);
            case "Attr" -> AttributeMembers.attribute(members);
            case "NamedNodeMap" -> AttributeMap.declare(members);
            case "ShadowRoot" -> ShadowMembers.root(members);
            case "HTMLSlotElement" -> ShadowMembers.slot(members);
            case "CustomElementRegistry" -> ShadowMembers.registry(members);
            case "TreeWalker" -> TraversalMembers.walker(members);
            case "NodeIterator" -> TraversalMembers.iterator(members);
            case "NodeList", "HTMLCollection" -> NodeLists.declare(members, name);
            case "DOMTokenList" -> ClassList.declare(members);
            case "CSSStyleDeclaration" -> StyleDeclaration.declare(members);
            case "CSSStyleSheet" -> SheetMembers.sheet(members);
            case "TrustedTypePolicyFactory", "TrustedTypePolicy", "TrustedHTML", "TrustedScript", "TrustedScriptURL" ->
                TrustedTypes.declare(members, name);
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
