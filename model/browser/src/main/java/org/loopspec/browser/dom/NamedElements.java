package org.loopspec.browser.dom;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.api.PlatformObject;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The slots of a window's named properties object (HTML, 7.2.2.3): {@code <div id=box>} makes the global {@code box}. */
public record NamedElements(Obj document) implements PlatformObject {
    private static final Set<String> BY_NAME = Set.of("embed", "form", "img", "object", "iframe");

    @Override
    public @Nullable Value lookUp(Vm vm, Str key) {
        String name = key.text();
        List<Node> found = new Node(vm, document)
                .elements(node -> name.equals(node.attribute("id"))
                        || (BY_NAME.contains(node.name()) && name.equals(node.attribute("name"))));
        if (found.isEmpty() || name.isEmpty()) {
            return null;
        }
        if (found.size() > 1) {
            throw vm.notModelled("the global for several elements named " + name);
        }
        Node element = found.get(0);
        boolean frame = element.is("iframe") && name.equals(element.attribute("name"));
        return frame ? DomHost.of(vm).contentWindow(element.object()) : element.object();
    }

    @Override
    public List<String> names(Vm vm) {
        return List.of();
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(document);
    }
}
