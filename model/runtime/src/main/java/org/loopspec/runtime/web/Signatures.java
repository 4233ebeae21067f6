package org.loopspec.runtime.web;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/**
 * The parameters of the Web's operations and constructors, where Web IDL rejects some values. A type is an interface,
 * {@code Function}, {@code Object}, {@code Dictionary}, {@code Sequence}, a choice of strings, or {@code _} for one that
 * takes anything. A {@code ?} admits null. An operation that gives a promise rejects it in place of throwing.
 */
final class Signatures {
    private static final String TABLE = """

            AbortSignal.any(Sequence)
            Blob.Blob(Sequence Dictionary)
            Blob.arrayBuffer() Promise
            Blob.bytes() Promise
            Blob.text() Promise
            CustomElementRegistry.define(_ Function Dictionary)
            CustomElementRegistry.getName(Function)
            CustomElementRegistry.upgrade(Node)
            CustomElementRegistry.whenDefined() Promise
            DOMImplementation.createDocument(_ _ DocumentType?)
            DOMParser.parseFromString(_ text/html|text/xml|application/xml|application/xhtml+xml|image/svg+xml)
            Document.adoptNode(Node)
            Document.createNodeIterator(Node _ Object?)
            Document.createTreeWalker(Node _ Object?)
            Document.importNode(Node)
            Element.attachShadow(Dictionary)
            Element.insertAdjacentElement(_ Element)
            Element.removeAttributeNode(Attr)
            Element.setAttributeNode(Attr)
            Element.setAttributeNodeNS(Attr)
            EventTarget.addEventListener(_ Object?)
            EventTarget.dispatchEvent(Event)
            EventTarget.removeEventListener(_ Object?)
            FileReader.readAsArrayBuffer(Blob)
            FileReader.readAsDataURL(Blob)
            FileReader.readAsText(Blob)
            FormData.FormData(HTMLFormElement HTMLElement?)
            FormData.forEach(Function)
            Headers.Headers(Object)
            Headers.forEach(Function)
            HTMLElement.focus(Dictionary)
            HTMLFormElement.requestSubmit(HTMLElement?)
            HTMLSlotElement.assignedElements(Dictionary)
            HTMLSlotElement.assignedNodes(Dictionary)
            IntersectionObserver.IntersectionObserver(Function Dictionary)
            IntersectionObserver.observe(Element)
            IntersectionObserver.unobserve(Element)
            MessagePort.postMessage(_ Dictionary)
            MutationObserver.MutationObserver(Function)
            MutationObserver.observe(Node Dictionary)
            NamedNodeMap.setNamedItem(Attr)
            NamedNodeMap.setNamedItemNS(Attr)
            Node.appendChild(Node)
            Node.compareDocumentPosition(Node)
            Node.contains(Node?)
            Node.getRootNode(Dictionary)
            Node.insertBefore(Node Node?)
            Node.isEqualNode(Node?)
            Node.isSameNode(Node?)
            Node.removeChild(Node)
            Node.replaceChild(Node Node)
            Request.Request(_ Dictionary)
            ResizeObserver.ResizeObserver(Function)
            ResizeObserver.observe(Element Dictionary)
            ResizeObserver.unobserve(Element)
            Response.Response(_ Dictionary)
            Scheduler.postTask(Function Dictionary) Promise
            Scheduler.yield() Promise
            TaskController.TaskController(Dictionary)
            TaskController.setPriority(user-blocking|user-visible|background)
            TextDecoder.TextDecoder(_ Dictionary)
            TrustedTypePolicyFactory.createPolicy(_ Dictionary)
            URLSearchParams.forEach(Function)
            Window.fetch(_ Dictionary) Promise
            Window.getComputedStyle(Element)
            Window.queueMicrotask(Function)
            Window.requestAnimationFrame(Function)
            Window.requestIdleCallback(Function Dictionary)
            Window.structuredClone(_ Dictionary)
            Worker.Worker(_ Dictionary)
            Worker.postMessage(_ Dictionary)
            """;

    /** The types of a member's first parameters. */
    record Signature(List<String> types, boolean givesPromise) {
        /** What is wrong with a call's arguments, or null. An optional one may be undefined. */
        @Nullable
        String faultOf(Vm vm, Args args, int required) {
            for (int i = 0; i < types.size(); i++) {
                String type = types.get(i);
                Value value = args.get(i);
                boolean nullable = type.endsWith("?");
                String name = nullable ? type.substring(0, type.length() - 1) : type;
                if (!(value.isUndefined() && i >= required)
                        && !(nullable && value.isNullish())
                        && !admits(vm, name, value)) {
                    return name.contains("|")
                            ? "The provided value is not a valid enum value."
                            : "parameter " + (i + 1) + " is not of type '" + name + "'.";
                }
            }
            return null;
        }

        private static boolean admits(Vm vm, String type, Value value) {
            return switch (type) {
                case "_" -> true;
                case "Function" -> vm.isCallable(value);
                case "Object", "Sequence" -> value instanceof Obj;
                case "Dictionary" -> value instanceof Obj || value.isNullish();
                default ->
                    type.contains("|")
                            ? value instanceof Obj
                                    || List.of(type.split("\\|", -1)).contains(vm.toText(value))
                            : WebIdl.isInstance(vm, value, type);
            };
        }
    }

    private Signatures() {}

    static Signature of(String owner, String member) {
        String key = String.join("", "\n", owner, ".", member, "(");
        int start = TABLE.indexOf(key);
        if (start < 0) {
            return new Signature(List.of(), false);
        }
        int end = TABLE.indexOf(')', start);
        String types = TABLE.substring(start + key.length(), end);
        return new Signature(
                types.isEmpty() ? List.of() : List.of(types.split(" ", -1)), TABLE.startsWith(") Promise", end));
    }
}
