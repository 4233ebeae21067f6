package org.loopspec.browser.dom.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.custom.Reactions;
import org.loopspec.browser.dom.style.ComputedStyle;
import org.loopspec.browser.dom.style.CssProperties;
import org.loopspec.browser.dom.style.InlineStyle;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Key;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** An element's {@code style}, or what {@code getComputedStyle} gives for it (CSSOM, 6.6). */
record StyleDeclaration(Obj element, boolean computed) implements PlatformObject {
    static Obj inline(Node element) {
        return element.companion("style", () -> create(element, false));
    }

    static Obj create(Node element, boolean computed) {
        return element.vm()
                .newObject(
                        Interfaces.prototype("CSSStyleDeclaration"), new StyleDeclaration(element.object(), computed));
    }

    static void setCssText(Node element, String text) {
        InlineStyle.parse(element, text).writeTo(element);
    }

    static void declare(Members m) {
        m.attribute(
                "cssText",
                call -> Str.of(
                        of(call).computed
                                ? ""
                                : style(call).cssText().require(call.vm(), "the browser's wording of cssText")),
                call -> setCssText(of(call).writable(call.vm(), "cssText"), call.textOrEmpty(0)));
        m.attribute("length", call -> Num.of(style(call).longhands().size()));
        m.method("getPropertyValue", 1, call -> of(call).read(call.vm(), property(call)));
        m.method("getPropertyPriority", 1, call -> Str.of(style(call).isImportant(property(call)) ? "important" : ""));
        m.procedure("setProperty", 2, call -> {
            String priority = Tokens.lowercase(call.get(2).isNullish() ? "" : call.text(2));
            if (priority.isEmpty() || priority.equals("important")) {
                of(call).write(call.vm(), property(call), call.textOrEmpty(1), !priority.isEmpty());
            }
        });
        m.method("removeProperty", 1, call -> {
            Value old = of(call).computed
                    ? Str.EMPTY
                    : Str.of(style(call).get(property(call)).text());
            of(call).write(call.vm(), property(call), "", false);
            return old;
        });
        m.attribute(
                "cssFloat",
                call -> of(call).read(call.vm(), "float"),
                call -> of(call).write(call.vm(), "float", call.textOrEmpty(0), false));
        m.iterable(false);
    }

    @Override
    public @Nullable Value lookUp(Vm vm, Str name) {
        if (name.arrayIndex() >= 0) {
            List<String> longhands = declared(vm).longhands();
            return name.arrayIndex() < longhands.size() ? Str.of(longhands.get((int) name.arrayIndex())) : null;
        }
        return takes(vm, name.text()) ? read(vm, propertyOf(name.text())) : null;
    }

    @Override
    public boolean has(Vm vm, Obj self, Key key) {
        return (key instanceof Str name && takes(vm, name.text())) || PlatformObject.super.has(vm, self, key);
    }

    @Override
    public List<String> names(Vm vm) {
        throw vm.notModelled("listing the keys of a CSSStyleDeclaration");
    }

    @Override
    public boolean takes(Vm vm, String name) {
        return CssProperties.names().contains(propertyOf(name));
    }

    @Override
    public void assign(Vm vm, String name, Value value) {
        try {
            String text = value.equals(Value.NULL) ? "" : vm.toText(value);
            Reactions.around(vm, () -> write(vm, propertyOf(name), text, false));
        } catch (DomError error) {
            throw error.thrown(vm, "Failed to set a named property '" + name + "' on 'CSSStyleDeclaration'");
        }
    }

    private Value read(Vm vm, String property) {
        return Str.of(
                computed
                        ? ComputedStyle.resolved(new Node(vm, element), property)
                        : declared(vm).get(property).require(vm, "the browser's wording of " + property));
    }

    private void write(Vm vm, String property, String text, boolean important) {
        Node owner = writable(vm, property);
        InlineStyle before = InlineStyle.of(owner);
        InlineStyle after = before.with(owner, property, text, important);
        if (!after.entries().equals(before.entries())) {
            after.writeTo(owner);
        }
    }

    private Node writable(Vm vm, String property) {
        if (computed) {
            throw new DomError(
                    "NoModificationAllowedError",
                    "These styles are computed, and therefore the '" + property + "' property is read-only.");
        }
        return new Node(vm, element);
    }

    private InlineStyle declared(Vm vm) {
        if (computed) {
            throw vm.notModelled("listing a computed style");
        }
        return InlineStyle.of(new Node(vm, element));
    }

    private static String propertyOf(String attribute) {
        return (attribute.startsWith("webkit") ? "-" : "") + Tokens.dashed(attribute);
    }

    private static StyleDeclaration of(Call call) {
        return call.self(StyleDeclaration.class);
    }

    private static InlineStyle style(Call call) {
        return of(call).declared(call.vm());
    }

    private static String property(Call call) {
        return CssProperties.normalise(call.text(0));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(element);
        tracer.flag(computed);
    }
}
