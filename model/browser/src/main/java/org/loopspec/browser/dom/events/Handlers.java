package org.loopspec.browser.dom.events;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.api.InterfaceTable;
import org.loopspec.browser.dom.api.NamedMembers;
import org.loopspec.browser.dom.tree.Controls;
import org.loopspec.browser.dom.tree.Forms;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.ResourceTable;
import org.loopspec.browser.dom.tree.SourcePosition;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.events.EventHandlers;

/** Event handler content attributes, such as {@code onclick="go()"} (HTML, 8.1.8). */
public final class Handlers {
    /** The event types of {@code GlobalEventHandlers}. */
    public static final Set<String> TYPES = ResourceTable.read("handlers.txt").keySet();

    /** Compiles the text when it is called. It has the members of its element, its form and its document in scope. */
    private static final Native RAW = Native.of("", 1, (vm, args) -> {
        Node element = new Node(vm, args.capturedObject(0));
        Node form = Forms.isListed(element) ? Controls.form(element) : null;
        List<Obj> scopes = new ArrayList<>();
        if (args.thisValue().equals(element.object())) {
            scopes.addAll(NamedMembers.DOCUMENT.scopesOf(element.document()));
            scopes.addAll(form == null ? List.of() : NamedMembers.FORM.scopesOf(form));
            scopes.addAll(element.is("form") ? NamedMembers.FORM.scopesOf(element) : List.of(element.object()));
        }
        Value handler = DomHost.of(vm)
                .compileHandler(
                        Page.of(element).window(),
                        args.captured(1).toString(),
                        SourcePosition.of(element).line(),
                        scopes);
        return vm.call(handler, args.thisValue(), args.from(0));
    });

    private Handlers() {}

    public static void attributeChanged(Node element, String attribute) {
        Vm vm = element.vm();
        String type = attribute.substring(2);
        String body = element.attribute(attribute);
        boolean forWindow = (element.is("body") || element.is("frameset"))
                && InterfaceTable.handlersOf("HTMLBodyElement").contains(type);
        if (forWindow || TYPES.contains(type)) {

            Value handler = body == null ? Value.NULL : vm.closure(RAW, element.object(), Str.of(body));
            EventHandlers.set(vm, forWindow ? Page.of(element).window() : element.object(), type, handler);
        }
    }
}
