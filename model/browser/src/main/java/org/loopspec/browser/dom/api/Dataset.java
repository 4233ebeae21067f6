package org.loopspec.browser.dom.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.custom.Reactions;
import org.loopspec.browser.dom.tree.Attributes;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Ordinary;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** An element's {@code dataset} (HTML, 3.2.6.6). */
record Dataset(Obj element) implements PlatformObject {
    private static final String PREFIX = "data-";

    static Obj of(Node element) {
        return element.companion(
                "dataset",
                () -> element.vm().newObject(Interfaces.prototype("DOMStringMap"), new Dataset(element.object())));
    }

    @Override
    public @Nullable Value lookUp(Vm vm, Str name) {
        String value =
                isName(name.text()) ? new Node(vm, element).attribute(PREFIX + Tokens.dashed(name.text())) : null;
        return value == null ? null : Str.of(value);
    }

    @Override
    public List<String> names(Vm vm) {
        return new Node(vm, element)
                .attributes().keySet().stream()
                        .filter(name -> name.startsWith(PREFIX))
                        .map(name -> Tokens.camel(name.substring(PREFIX.length())))
                        .toList();
    }

    @Override
    public boolean takes(Vm vm, String name) {
        return true;
    }

    @Override
    public void assign(Vm vm, String name, Value value) {
        if (!isName(name)) {
            throw new DomError("SyntaxError", "'" + name + "' is not a valid property name.")
                    .thrown(vm, "Failed to set a named property '" + name + "' on 'DOMStringMap'");
        }
        String text = vm.toText(value);
        Reactions.around(vm, () -> Attributes.set(new Node(vm, element), PREFIX + Tokens.dashed(name), text));
    }

    @Override
    public boolean delete(Vm vm, Obj self, Key key) {
        if (key instanceof Str name && isName(name.text())) {
            Reactions.around(
                    vm, () -> Attributes.set(new Node(vm, element), PREFIX + Tokens.dashed(name.text()), null));
        }
        return Ordinary.delete(vm, self, key);
    }

    private static boolean isName(String name) {
        return Tokens.camel(name).equals(name);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(element);
    }
}
