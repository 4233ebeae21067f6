package org.loopspec.browser.dom.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.Attributes;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** An element's {@code classList} (DOM, 7.1). */
record ClassList(Obj element) implements PlatformObject {
    static Obj of(Node element) {
        return element.companion(
                "classList",
                () -> element.vm().newObject(Interfaces.prototype("DOMTokenList"), new ClassList(element.object())));
    }

    static List<String> tokens(Node element) {
        return new ArrayList<>(new LinkedHashSet<>(Tokens.split(element.attributeOrEmpty("class"))));
    }

    static void declare(Members m) {
        Function<Call, Value> value = call -> Str.of(owner(call).attributeOrEmpty("class"));
        m.attribute("value", value, call -> Attributes.set(owner(call), "class", call.text(0)));
        m.method("toString", 0, value);
        m.attribute("length", call -> Num.of(tokens(owner(call)).size()));
        m.method("item", 1, call -> Members.orNull(item(owner(call), call.vm().toUint32(call.get(0)))));
        m.method("contains", 1, call -> Bool.of(tokens(owner(call)).contains(call.text(0))));
        m.procedure("add", 0, call -> change(call, List::addAll));
        m.procedure("remove", 0, call -> change(call, List::removeAll));
        m.method("toggle", 1, ClassList::toggle);
        m.method("replace", 2, ClassList::replace);
        m.method("supports", 1, call -> {
            throw DomError.type("DOMTokenList has no supported tokens.");
        });
        m.iterable(true);
    }

    @Override
    public @Nullable Value lookUp(Vm vm, Str name) {
        String token = item(new Node(vm, element), name.arrayIndex());
        return token == null ? null : Str.of(token);
    }

    @Override
    public List<String> names(Vm vm) {
        return PlatformObject.indices(tokens(new Node(vm, element)).size());
    }

    private static @Nullable String item(Node element, long index) {
        List<String> tokens = tokens(element);
        return index >= 0 && index < tokens.size() ? tokens.get((int) index) : null;
    }

    private static void change(Call call, BiConsumer<List<String>, List<String>> change) {
        List<String> given = IntStream.range(0, call.args().count())
                .mapToObj(i -> token(call, i))
                .toList();
        List<String> tokens = tokens(owner(call));
        change.accept(tokens, given);
        update(owner(call), tokens);
    }

    private static Value toggle(Call call) {
        String token = token(call, 0);
        List<String> tokens = tokens(owner(call));
        boolean wanted = call.get(1).isUndefined() ? !tokens.contains(token) : call.flag(1);
        if (wanted ? !tokens.contains(token) && tokens.add(token) : tokens.remove(token)) {
            update(owner(call), tokens);
        }
        return Bool.of(wanted);
    }

    private static Value replace(Call call) {
        if (call.text(1).isEmpty()) {
            // Both are checked for being empty before either is for white space.
            token(call, 1);
        }
        String old = token(call, 0);
        String fresh = token(call, 1);
        List<String> tokens = tokens(owner(call));
        boolean found = Collections.replaceAll(tokens, old, fresh);
        if (found) {
            update(owner(call), tokens);
        }
        return Bool.of(found);
    }

    private static void update(Node element, List<String> tokens) {
        if (element.hasAttribute("class") || !tokens.isEmpty()) {
            Attributes.set(element, "class", String.join(" ", new LinkedHashSet<>(tokens)));
        }
    }

    private static String token(Call call, int position) {
        String token = call.text(position);
        if (token.isEmpty()) {
            throw new DomError("SyntaxError", "The token provided must not be empty.");
        }
        if (!Tokens.split(token).equals(List.of(token))) {
            throw new DomError(
                    "InvalidCharacterError",
                    "The token provided ('" + token
                            + "') contains HTML space characters, which are not valid in tokens.");
        }
        return token;
    }

    private static Node owner(Call call) {
        return new Node(call.vm(), call.self(ClassList.class).element);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(element);
    }
}
