package org.loopspec.browser.dom.tree;

import static java.util.Objects.requireNonNullElse;

import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.render.Screen;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/** The state of form controls (HTML, 4.10). */
public final class Controls {
    private static final Set<String> TEXT_TYPES = Set.of("text", "search", "tel", "password");
    private static final Set<String> FIXED_TYPES =
            Set.of("hidden", "submit", "image", "reset", "button", "checkbox", "radio");
    private static final Set<String> SANITISED_TYPES = Set.of(
            "url", "email", "date", "month", "week", "time", "datetime-local", "number", "range", "color", "file");
    private static final Set<String> DISABLABLE =
            Set.of("button", "input", "select", "textarea", "fieldset", "optgroup", "option");

    private record DirtyValue(String text) implements Traceable {
        @Override
        public void trace(Tracer tracer) {
            tracer.text(text);
        }
    }

    private Controls() {}

    /** The type of an input or a button; for any other node, the empty string. */
    public static String type(Node control) {
        String type = Tokens.lowercase(control.attributeOrEmpty("type"));
        if (control.is("button")) {
            return type.equals("button") || type.equals("reset") ? type : "submit";
        }
        if (!control.is("input")) {
            return "";
        }
        return TEXT_TYPES.contains(type) || FIXED_TYPES.contains(type) || SANITISED_TYPES.contains(type)
                ? type
                : "text";
    }

    public static boolean isCheckable(Node control) {
        return type(control).equals("checkbox") || type(control).equals("radio");
    }

    public static boolean canBeDisabled(Node element) {
        return DISABLABLE.contains(element.name());
    }

    public static boolean isDisabled(Node control) {
        Node cause =
                control.closest(node -> node.hasAttribute("disabled") && (node.equals(control) || node.is("fieldset")));
        return canBeDisabled(control) && cause != null;
    }

    public static @Nullable Node form(Node control) {
        String id = control.attribute("form");
        return id == null || !control.isConnected()
                ? control.closest(node -> node.is("form"))
                : control.root().firstElement(node -> node.is("form") && id.equals(node.attribute("id")));
    }

    /** The control that a label stands for. */
    public static @Nullable Node labelled(Node label) {
        String id = label.attribute("for");
        Predicate<Node> labelable = node -> !type(node).isEmpty() || node.is("select") || node.is("textarea");
        return id == null
                ? label.firstElement(labelable)
                : label.root().firstElement(labelable.and(node -> id.equals(node.attribute("id"))));
    }

    public static void setChecked(Node input, boolean checked) {
        Node other = checked ? checkedRadio(input) : null;
        if (other != null) {
            other.mark(Mark.CHECKED, false);
        }
        input.mark(Mark.CHECKED, checked);
        Screen.noteChange(input);
    }

    /** The checked button of a radio button's group. */
    public static @Nullable Node checkedRadio(Node input) {
        String group = input.attributeOrEmpty("name");
        if (!type(input).equals("radio")) {
            return null;
        }
        if (group.isEmpty() || input.has(Mark.CHECKED)) {
            return input.has(Mark.CHECKED) ? input : null;
        }
        return input.root()
                .firstElement(node -> node.has(Mark.CHECKED)
                        && type(node).equals("radio")
                        && group.equals(node.attribute("name"))
                        && Objects.equals(form(node), form(input)));
    }

    /** What has been put into a field since it was made, or null. */
    public static @Nullable String dirtyValue(Node control) {
        DirtyValue value = control.part(DirtyValue.class);
        return value == null ? null : value.text;
    }

    public static String value(Node control) {
        if (control.is("select")) {
            Node option = Selects.selected(control);
            return option == null ? "" : Selects.value(option);
        }
        String dirty = dirtyValue(control);
        if (control.is("textarea")) {
            return (dirty == null ? control.text() : dirty)
                    .replace("\r\n", "\n")
                    .replace('\r', '\n');
        }
        if (FIXED_TYPES.contains(type(control))) {
            return isCheckable(control) && !control.hasAttribute("value") ? "on" : control.attributeOrEmpty("value");
        }
        String value = dirty == null ? control.attributeOrEmpty("value") : dirty;
        if (!TEXT_TYPES.contains(type(control)) && !survivesSanitising(control, value)) {
            throw control.vm().notModelled("the value of <input type=\"" + type(control) + "\">");
        }
        return value.replace("\n", "").replace("\r", "");
    }

    public static void setValue(Node control, String value) {
        if (control.is("select")) {
            Selects.choose(
                    control,
                    control.firstElement(
                            node -> node.is("option") && Selects.value(node).equals(value)));
        } else if (FIXED_TYPES.contains(type(control))) {
            Attributes.set(control, "value", value);
        } else {
            if (!value.equals(requireNonNullElse(
                    dirtyValue(control),
                    control.is("textarea") ? control.text() : control.attributeOrEmpty("value")))) {
                control.setPart(new TextSelection(value.length(), value.length()));
            }
            control.setPart(new DirtyValue(value));
            Screen.noteChange(control);
        }
    }

    static void forgetValue(Node control) {
        control.removePart(DirtyValue.class);
        Screen.noteChange(control);
    }

    static void copyValue(Node from, Node to) {
        DirtyValue value = from.part(DirtyValue.class);
        if (value != null) {
            to.setPart(value);
        }
    }

    private static boolean survivesSanitising(Node control, String value) {
        return switch (type(control)) {
            case "range" -> isStopOf(control, value);
            case "number" -> value.matches("(-?\\d+(\\.\\d+)?)?");
            case "url", "email" -> value.equals(value.trim());
            default -> false;
        };
    }

    private static boolean isStopOf(Node slider, String value) {
        String least = Objects.requireNonNullElse(slider.attribute("min"), "0");
        String most = Objects.requireNonNullElse(slider.attribute("max"), "100");
        return Stream.of(value, least, most).allMatch(number -> number.matches("0|-?[1-9]\\d{0,8}"))
                && slider.attributeOrEmpty("step").matches("1?")
                && !slider.attributeOrEmpty("value").contains(".")
                && Integer.parseInt(least) <= Integer.parseInt(value)
                && Integer.parseInt(value) <= Integer.parseInt(most);
    }
}
