package org.loopspec.browser.dom.events;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.api.Interfaces;
import org.loopspec.browser.dom.style.Restyle;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Origin;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.Table;
import org.loopspec.js.Native;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.events.EventHandlers;

/** Event handler content attributes, such as {@code onclick="go()"} (HTML, 8.1.8). */
public final class Handlers {
    /** The event types of {@code GlobalEventHandlers}. */
    public static final Set<String> TYPES = Table.read("handlers.txt").keySet();

    /** Compiles the text when it is called. */
    private static final Native RAW = Native.of("", 1, (vm, args) -> {
        Node element = new Node(vm, args.capturedObject(0));
        String body = args.captured(1).toString();
        refuseScopedNames(element, body);
        Value handler = DomHost.of(vm)
                .compileHandler(
                        Page.of(element).window(), body, Origin.of(element).line());
        return vm.call(handler, args.thisValue(), args.from(0));
    });

    private Handlers() {}

    public static void attributeChanged(Node element, String attribute) {
        Vm vm = element.vm();
        String type = attribute.substring(2);
        String body = element.attribute(attribute);
        boolean forWindow =
                element.is("body") && Interfaces.handlersOf("HTMLBodyElement").contains(type);
        if (forWindow || TYPES.contains(type)) {
            Restyle.noteText(vm, String.valueOf(body));
            Value handler = body == null ? Value.NULL : vm.closure(RAW, element.object(), Str.of(body));
            EventHandlers.set(vm, forWindow ? Page.of(element).window() : element.object(), type, handler);
        }
    }

    /** A handler has the members of its element and its document in scope, which the language cannot express here. */
    private static void refuseScopedNames(Node element, String body) {
        Vm vm = element.vm();
        String code = body.replaceAll("'[^']*'|\"[^\"]*\"|[{,]\\s*\\w+\\s*:", " ");
        Matcher names = Pattern.compile("(?<![\\w$.])[a-zA-Z][\\w$]*").matcher(code);
        while (names.find()) {
            String name = names.group();
            if (!name.equals("location")
                    && (vm.has(element.object(), name)
                            || vm.has(element.document().object(), name))) {
                throw vm.notModelled(
                        "the bare name " + name + ", a member of the element or document, in a handler attribute");
            }
        }
    }
}
