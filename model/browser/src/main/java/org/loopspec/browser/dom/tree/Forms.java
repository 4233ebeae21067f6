package org.loopspec.browser.dom.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.loopspec.runtime.web.Pairs.Pair;

/** What a form does with its controls (HTML, 4.10.21 to 4.10.23). */
public final class Forms {
    private static final Set<String> LISTED =
            Set.of("button", "fieldset", "input", "object", "output", "select", "textarea");
    private static final String HOST_LABEL = "[a-zA-Z0-9]([-a-zA-Z0-9]{0,61}[a-zA-Z0-9])?";
    private static final Pattern EMAIL =
            Pattern.compile("[-\\w.!#$%&'*+/=?^`{|}~]+@" + HOST_LABEL + "(\\." + HOST_LABEL + ")*+");

    private Forms() {}

    /** Whether an element can belong to a form. */
    public static boolean isListed(Node element) {
        return LISTED.contains(element.name());
    }

    public static List<Node> controls(Node form) {
        return form.root()
                .elements(node -> LISTED.contains(node.name())
                        && !Controls.type(node).equals("image")
                        && form.equals(Controls.form(node)));
    }

    /** The one of some elements that has a name or id. */
    public static @Nullable Node named(List<Node> elements, String name) {
        List<Node> found = elements.stream()
                .filter(node ->
                        !name.isEmpty() && (name.equals(node.attribute("id")) || name.equals(node.attribute("name"))))
                .toList();
        if (found.size() > 1) {
            throw found.get(0).vm().notModelled("the list of the elements named " + name);
        }
        return found.isEmpty() ? null : found.get(0);
    }

    /** The standard's "constructing the entry list". */
    public static List<Pair> entries(Node form) {
        List<Pair> entries = new ArrayList<>();
        for (Node control : controls(form)) {
            String name = control.attributeOrEmpty("name");
            if (name.isEmpty()
                    || !holdsValue(control)
                    || (Controls.isCheckable(control) && !control.has(Mark.CHECKED))) {
                continue;
            }
            if (name.equals("_charset_") || control.hasAttribute("dirname") || control.hasAttribute("wrap")) {
                throw form.vm().notModelled("the form data of " + control.label());
            }
            Node option = control.is("select") ? Selects.selected(control) : null;
            if (!control.is("select") || (option != null && !Selects.isDisabled(option))) {
                entries.add(new Pair(name, Controls.value(control)));
            }
        }
        return entries;
    }

    public static void reset(Node form) {
        for (Node control : controls(form)) {
            if (control.is("output")) {
                throw form.vm().notModelled("resetting " + control.label());
            }
            for (Node each : control.is("select") ? Selects.options(control) : List.of(control)) {
                each.mark(Mark.DIRTY_CHECKEDNESS, false);
                each.mark(Mark.CHECKED, each.hasAttribute(each.is("option") ? "selected" : "checked"));
            }
            if (control.is("select")) {
                Selects.settle(control);
            }
            Controls.forgetValue(control);
        }
    }

    /** Whether a control fails its constraints. */
    public static boolean isInvalid(Node control) {
        String type = Controls.type(control);
        if (!holdsValue(control) || type.equals("hidden") || control.hasAttribute("readonly")) {
            return false;
        }
        boolean required = control.hasAttribute("required");
        if (Controls.isCheckable(control)) {
            return required && !control.has(Mark.CHECKED) && Controls.checkedRadio(control) == null;
        }
        if (!required && Stream.of("email", "url", "number").noneMatch(type::equals) && !hasBounds(control)) {
            return false;
        }
        String value = Controls.value(control);
        if (value.isEmpty() && !control.is("select")) {
            return required;
        }
        boolean plain = switch (type) {
            case "email" -> value.matches("\\p{ASCII}*") && !control.hasAttribute("multiple");
            case "number" -> (value + control.attributeOrEmpty("value")).matches("[-\\d]*");
            default -> !type.equals("url") && !value.isEmpty();
        };
        if (!plain || hasBounds(control)) {
            throw control.vm().notModelled("validating " + control.label());
        }
        return type.equals("email") && !EMAIL.matcher(value).matches();
    }

    private static boolean hasBounds(Node control) {
        return !Controls.type(control).equals("range")
                && Stream.of("pattern", "min", "max", "step").anyMatch(control::hasAttribute);
    }

    private static boolean holdsValue(Node control) {
        return control.name().matches("input|select|textarea")
                && !Controls.type(control).matches("submit|reset|button")
                && !Controls.isDisabled(control);
    }
}
