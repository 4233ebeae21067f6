package org.loopspec.browser.dom.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.render.Screen;

/** Which option a drop-down list has selected (HTML, 4.10.7). */
public final class Selects {
    private Selects() {}

    public static List<Node> options(Node select) {
        return select.elements(node -> node.is("option"));
    }

    public static @Nullable Node listOf(Node node) {
        return node.closest(around -> around.is("select"));
    }

    public static @Nullable Node selected(Node select) {
        if (!isDropDown(select)) {
            throw select.vm().notModelled("the selection of a list box");
        }
        if (!select.has(Mark.SELECTION_SETTLED)) {
            settle(select);
        }
        return select.firstElement(node -> node.is("option") && node.has(Mark.CHECKED));
    }

    public static boolean isSelected(Node option) {
        Node select = listOf(option);
        return select == null ? option.has(Mark.CHECKED) : option.equals(selected(select));
    }

    /** Selects one option, or none. */
    public static void choose(Node select, @Nullable Node option) {
        options(select).forEach(each -> each.mark(Mark.CHECKED, each.equals(option)));
        select.mark(Mark.SELECTION_SETTLED, true);
        Screen.noteChange(select);
    }

    public static void setSelected(Node option, boolean selected) {
        Node select = listOf(option);
        option.mark(Mark.CHECKED, selected);
        if (select != null && selected) {
            choose(select, option);
        } else if (select != null) {
            settle(select);
        }
    }

    public static String value(Node option) {
        return option.hasAttribute("value") ? option.attributeOrEmpty("value") : Tokens.collapse(option.text());
    }

    static void childrenChanged(Node parent, List<Node> added) {
        Node select = parent.is("select") || parent.is("optgroup") ? listOf(parent) : null;
        if (select != null) {
            added.stream()
                    .flatMap(node -> node.subtree().stream())
                    .filter(node -> node.is("option") && node.has(Mark.CHECKED))
                    .reduce((earlier, later) -> later)
                    .ifPresent(option -> choose(select, option));
            settle(select);
        }
    }

    /** The standard's "selectedness setting algorithm". */
    static void settle(Node select) {
        List<Node> options = options(select);
        Node last = options.stream()
                .filter(option -> option.has(Mark.CHECKED))
                .reduce((earlier, later) -> later)
                .or(() -> options.stream().filter(option -> !isDisabled(option)).findFirst())
                .orElse(null);
        options.forEach(option -> option.mark(Mark.CHECKED, option.equals(last)));
        select.mark(Mark.SELECTION_SETTLED, true);
    }

    static boolean isDisabled(Node option) {
        return option.closest(node -> (node.is("option") || node.is("optgroup")) && node.hasAttribute("disabled"))
                != null;
    }

    private static boolean isDropDown(Node select) {
        return !select.hasAttribute("multiple")
                && select.attributeOrEmpty("size").matches("[01]?");
    }
}
