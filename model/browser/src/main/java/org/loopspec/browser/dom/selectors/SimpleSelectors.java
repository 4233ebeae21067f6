package org.loopspec.browser.dom.selectors;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.custom.CustomElements;
import org.loopspec.browser.dom.events.Focus;
import org.loopspec.browser.dom.tree.Attributes;
import org.loopspec.browser.dom.tree.Controls;
import org.loopspec.browser.dom.tree.Kind;
import org.loopspec.browser.dom.tree.Mark;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.Selects;
import org.loopspec.browser.dom.tree.Shadow;
import org.loopspec.browser.dom.tree.Tokens;

/** What the simple selectors match in HTML (HTML, 4.16). */
final class SimpleSelectors {
    /** Attributes whose values HTML compares without regard to case. */
    private static final List<String> CASELESS = Tokens.split("accept accept-charset align alink axis bgcolor charset"
            + " checked clear codetype color compact declare defer dir direction disabled enctype face frame hreflang"
            + " http-equiv lang language link media method multiple nohref noresize noshade nowrap readonly rel rev"
            + " rules scope scrolling selected shape target text type valign valuetype vlink");

    /** The pseudo-classes that browsers have and the model lacks. Any other name is invalid. */
    private static final List<String> UNMODELLED = Tokens.split("active active-view-transition"
            + " active-view-transition-type after autofill before buffering current default dir first-letter first-line"
            + " focus-visible fullscreen future has-slotted host host-context hover in-range indeterminate invalid lang"
            + " modal muted open optional out-of-range past paused picture-in-picture placeholder-shown playing"
            + " popover-open read-only read-write required seeking stalled state target target-current user-invalid"
            + " user-valid valid volume-locked");

    private SimpleSelectors() {}

    static boolean exists(String pseudoClass) {
        return UNMODELLED.contains(pseudoClass) || pseudoClass.startsWith("-");
    }

    static boolean ignoresCaseOf(String attribute) {
        return CASELESS.contains(Tokens.lowercase(attribute));
    }

    static Predicate<Node> type(String name) {
        String lower = Tokens.lowercase(name);
        return node -> node.name().equals(lower.equals(name) || node.ignoresCase() ? lower : name);
    }

    /** With the empty operator, the attribute need only be there. */
    static Predicate<Node> attribute(String name, String operator, String operand, boolean caseless) {
        String lower = Tokens.lowercase(name);
        String wanted = caseless ? Tokens.lowercase(operand) : operand;
        return node -> {
            String key = lower.equals(name) || node.ignoresCase() ? lower : name;
            if (operator.isEmpty() || !node.hasAttribute(key)) {
                return node.hasAttribute(key);
            }
            String given = requireNonNull(Attributes.read(node, key));
            String value = caseless ? Tokens.lowercase(given) : given;
            return switch (operator) {
                case "=" -> value.equals(wanted);
                case "~=" -> Tokens.split(value).contains(wanted);
                case "|=" -> value.equals(wanted) || value.startsWith(wanted + "-");
                case "^=" -> !wanted.isEmpty() && value.startsWith(wanted);
                case "$=" -> !wanted.isEmpty() && value.endsWith(wanted);
                default -> !wanted.isEmpty() && value.contains(wanted);
            };
        };
    }

    /** The elements whose place among their siblings, from 1, is {@code step * n + first} for some n from 0. */
    static Predicate<Node> position(int step, int first, boolean fromEnd, boolean ofType) {
        return node -> {
            Node parent = node.parent();
            List<Node> peers = parent == null ? new ArrayList<>(List.of(node)) : parent.childElements();
            peers.removeIf(peer -> ofType && !peer.name().equals(node.name()));
            int distance = (fromEnd ? peers.size() - peers.indexOf(node) : peers.indexOf(node) + 1) - first;
            return step == 0 ? distance == 0 : distance % step == 0 && distance / step >= 0;
        };
    }

    /** A pseudo-class without arguments; null if it is not modelled. */
    static @Nullable Predicate<Node> state(String name, Node scope) {
        Predicate<Node> root = node -> node.equals(Page.rootElement(node));
        boolean ofType = name.endsWith("type");
        return switch (name) {
            case "root" -> root;
            case "scope" -> scope.kind() == Kind.DOCUMENT ? root : scope::equals;
            case "empty" ->
                node -> node.childElements().isEmpty() && node.text().isEmpty();
            case "first-child", "first-of-type" -> position(0, 1, false, ofType);
            case "last-child", "last-of-type" -> position(0, 1, true, ofType);
            case "only-child", "only-of-type" -> position(0, 1, false, ofType).and(position(0, 1, true, ofType));
            case "disabled" -> Controls::isDisabled;
            case "enabled" -> node -> Controls.canBeDisabled(node) && !Controls.isDisabled(node);
            case "checked" ->
                node -> node.is("option")
                        ? Selects.isSelected(node)
                        : node.has(Mark.CHECKED) && Controls.isCheckable(node);
            case "focus" -> node -> node.equals(Focus.seenFrom(node));
            case "focus-within" ->
                node -> {
                    Node focused = Focus.of(node);
                    return focused != null && Shadow.closestRendered(focused, node::equals) != null;
                };
            case "defined" -> CustomElements::isDefined;
            case "link", "any-link" -> node -> (node.is("a") || node.is("area")) && node.hasAttribute("href");
            case "visited" -> node -> false;
            default -> null;
        };
    }
}
