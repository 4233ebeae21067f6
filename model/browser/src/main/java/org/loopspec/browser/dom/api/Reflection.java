package org.loopspec.browser.dom.api;

import java.util.function.Consumer;
import org.loopspec.browser.dom.Documents;
import org.loopspec.browser.dom.tree.Attributes;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Str;
import org.loopspec.runtime.web.url.Url;

/** The attributes of elements that reflect a content attribute (HTML, 2.6.1), as {@link InterfaceTable} lists them. */
final class Reflection {
    private Reflection() {}

    static void declare(Members m, String interfaceName) {
        for (InterfaceTable.Entry member : InterfaceTable.members(interfaceName)) {
            if (member.sort() == InterfaceTable.Sort.WRITABLE
                    && !member.detail().isEmpty()) {
                int colon = member.detail().indexOf(':');
                String attribute = colon < 0
                        ? Tokens.lowercase(member.name())
                        : member.detail().substring(colon + 1);
                declare(
                        m,
                        member.name(),
                        colon < 0 ? member.detail() : member.detail().substring(0, colon),
                        attribute);
            }
        }
    }

    private static void declare(Members m, String name, String type, String attribute) {
        Consumer<Call> setText = call -> Attributes.set(call.self(), attribute, call.text(0));
        switch (type) {
            case "text" -> m.accessor(name, node -> Str.of(node.attributeOrEmpty(attribute)), setText);
            case "url" -> m.accessor(name, node -> Str.of(address(node, attribute)), setText);
            case "nullable" ->
                m.accessor(
                        name,
                        node -> Members.orNull(node.attribute(attribute)),
                        call -> Attributes.set(call.self(), attribute, call.nullableText(0)));
            case "flag" ->
                m.accessor(
                        name,
                        node -> Bool.of(node.hasAttribute(attribute)),
                        call -> Attributes.set(call.self(), attribute, call.flag(0) ? "" : null));
            case "int" ->
                m.accessor(
                        name,
                        node -> Num.of(Integer.parseInt(plain(node, name, attribute, "[1-9]\\d{0,2}"))),
                        call -> Attributes.set(call.self(), attribute, whole(call, name)));
            default ->
                m.accessor(
                        name,
                        node -> {
                            throw node.vm().notModelled("reading " + name + " of " + node.label());
                        },
                        call -> {
                            if (call.get(0).isNullish()) {
                                throw call.vm().notModelled("setting " + name + " to " + call.text(0));
                            }
                            setText.accept(call);
                        });
        }
    }

    /** An attribute as an address, resolved against the document's. */
    static String address(Node node, String attribute) {
        String given = node.attribute(attribute);
        Url url = given == null ? null : Documents.resolve(node, given);
        return url == null ? node.attributeOrEmpty(attribute) : url.href();
    }

    /** Each attribute has defaults and limits of its own, which values of this form do not meet. */
    private static String plain(Node node, String name, String attribute, String form) {
        if (!node.attributeOrEmpty(attribute).matches(form)) {
            throw node.vm().notModelled("the default " + name + " of " + node.label());
        }
        return node.attributeOrEmpty(attribute);
    }

    private static String whole(Call call, String name) {
        int number = call.vm().toInt32(call.get(0));
        if (number < 0 || (number == 0 && name.matches("size|rows|cols|span"))) {
            throw call.vm().notModelled("setting " + name + " to " + number);
        }
        return Integer.toString(number);
    }
}
