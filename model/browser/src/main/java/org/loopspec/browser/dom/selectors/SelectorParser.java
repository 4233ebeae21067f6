package org.loopspec.browser.dom.selectors;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.selectors.Selector.Test;
import org.loopspec.browser.dom.tree.Attributes;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.Tokens;

/** Reads a selector list, by recursive descent, into a test. */
final class SelectorParser {
    private static final Test ANY = new Test(node -> true, 0);
    private static final Pattern OPERATOR = Pattern.compile("[~|^$*]?=");
    private static final Pattern SEQUENCE =
            Pattern.compile("(?i)(odd|even)|([-+]?)(\\d{0,9})n(?:\\s*([-+])\\s*(\\d{1,9}))?|([-+]?\\d{1,9})");
    private static final int DEEPEST = 100;

    private final Node scope;
    private final SelectorText text;
    private int depth;

    private boolean isInHas;

    SelectorParser(Node scope, String source) {
        this.scope = scope;
        this.text = new SelectorText(source);
    }

    Test parse() {
        Test list = list(null);
        if (!text.isAtEnd()) {
            throw text.invalid();
        }
        return list;
    }

    /** With a start, the selectors are relative to what that matches. */
    private Test list(@Nullable Test start) {
        if (++depth > DEEPEST) {
            throw text.unmodelled(scope);
        }
        Test list = complex(start);
        while (text.take(",")) {
            list = list.or(complex(start));
        }
        depth--;
        return list;
    }

    private Test complex(@Nullable Test start) {
        text.skipSpace();
        Test left = start == null ? compound() : combine(start);
        while (true) {
            boolean spaced = text.skipSpace();
            if (text.isAtEnd() || text.isAt(",)")) {
                return left;
            }
            if (!spaced && !text.isAt(">+~")) {
                throw text.invalid();
            }
            left = combine(left);
        }
    }

    /** Reads a combinator, which may be just space, and the compound on its right. */
    private Test combine(Test left) {
        boolean toSibling = text.isAt("+~");
        boolean once = text.take(">") || text.take("+");
        if (!once) {
            text.take("~");
        }
        text.skipSpace();
        Function<Node, @Nullable Node> step = toSibling ? SelectorParser::previous : Node::parentElement;
        Predicate<Node> related = node -> {
            Node other = step.apply(node);
            while (other != null && !left.matches().test(other)) {
                other = once ? null : step.apply(other);
            }
            return other != null;
        };
        return compound().and(new Test(related, left.specificity()));
    }

    private static @Nullable Node previous(Node node) {
        Node sibling = node.sibling(-1);
        while (sibling != null && !sibling.isElement()) {
            sibling = sibling.sibling(-1);
        }
        return sibling;
    }

    private Test compound() {
        Test compound = type();
        if (compound == null && !text.isAt("#.[:")) {
            throw text.isAt("|&") ? text.unmodelled(scope) : text.invalid();
        }
        compound = requireNonNullElse(compound, ANY);
        while (text.isAt("#.[:")) {
            compound = compound.and(subclass());
        }
        return compound;
    }

    private @Nullable Test type() {
        text.take("*|");
        if (text.take("*")) {
            return ANY;
        }
        String name = text.optionalName();
        return name == null ? null : new Test(SimpleSelectors.type(name), Test.TYPE);
    }

    private Test subclass() {
        if (text.take("#")) {
            return new Test(SimpleSelectors.attribute("id", "=", text.name(), Page.hasQuirks(scope)), Test.ID);
        }
        if (text.take(".")) {
            return new Test(SimpleSelectors.attribute("class", "~=", text.name(), Page.hasQuirks(scope)), Test.CLASS);
        }
        return text.take("[") ? new Test(attribute(), Test.CLASS) : pseudo();
    }

    private Predicate<Node> attribute() {
        text.skipSpace();
        boolean inAnyNamespace = text.take("*|");
        String name = text.name();
        if (!inAnyNamespace) {
            return value(name);
        }
        if (!text.take("]")) {
            throw text.unmodelled(scope);
        }
        return node -> node.attributes().keySet().stream()
                .anyMatch(each -> Attributes.nameOf(node, each).local().equals(name));
    }

    /** The rest of an attribute selector. */
    private Predicate<Node> value(String name) {
        text.skipSpace();
        Matcher operator = text.take(OPERATOR);
        if (operator == null) {
            text.close("]");
            return SimpleSelectors.attribute(name, "", "", false);
        }
        text.skipSpace();
        String operand = text.nameOrString();
        text.skipSpace();
        boolean caseless = text.take("i") || text.take("I") || SimpleSelectors.ignoresCaseOf(name);
        text.close("]");
        return SimpleSelectors.attribute(name, operator.group(), operand, caseless);
    }

    private Test pseudo() {
        boolean isElement = text.take("::") || !text.take(":");
        String name = Tokens.lowercase(text.name());
        boolean isFunction = text.take("(");
        Test test = isElement ? null : isFunction ? function(name) : state(name);
        if (test == null) {
            throw isElement || SimpleSelectors.exists(name) ? text.unmodelled(scope) : text.invalid();
        }
        if (isFunction) {
            text.close(")");
        }
        return test;
    }

    private @Nullable Test state(String name) {
        Predicate<Node> state = SimpleSelectors.state(name, scope);
        return state == null ? null : new Test(state, Test.CLASS);
    }

    private @Nullable Test function(String name) {
        return switch (name) {
            case "not" -> {
                Test inner = list(null);
                yield new Test(inner.matches().negate(), inner.specificity());
            }
            case "is" -> forgiving();
            case "where" -> new Test(forgiving().matches(), 0);
            case "has" -> has();
            case "nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type" -> nth(name);
            default -> null;
        };
    }

    /** A browser skips whatever is invalid in such a list. */
    private Test forgiving() {
        try {
            return list(null);
        } catch (DomError invalid) {
            throw text.unmodelled(scope);
        }
    }

    private Test has() {
        if (isInHas) {
            throw text.invalid();
        }
        // Holds the element that is being asked, while it is.
        List<Node> asked = new ArrayList<>(List.of(scope));
        isInHas = true;
        Test relative = list(new Test(node -> node.equals(asked.get(0)), 0));
        isInHas = false;
        Predicate<Node> has = node -> {
            asked.set(0, node);
            return requireNonNullElse(node.parent(), node).firstElement(relative.matches()) != null;
        };
        return new Test(has, relative.specificity());
    }

    private Test nth(String name) {
        text.skipSpace();
        Matcher form = text.take(SEQUENCE);
        if (form == null) {
            throw text.invalid();
        }
        text.skipSpace();
        if (text.isAt("o")) {
            throw text.unmodelled(scope);
        }
        int step = 0;
        int first;
        if (form.group(1) != null) {
            step = 2;
            first = form.group(1).equalsIgnoreCase("odd") ? 1 : 0;
        } else if (form.group(6) != null) {
            first = Integer.parseInt(form.group(6));
        } else {
            step = Integer.parseInt(form.group(2) + (form.group(3).isEmpty() ? "1" : form.group(3)));
            first = form.group(4) == null ? 0 : Integer.parseInt(form.group(4) + form.group(5));
        }
        return new Test(
                SimpleSelectors.position(step, first, name.contains("last"), name.contains("type")), Test.CLASS);
    }
}
