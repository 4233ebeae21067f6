package org.loopspec.browser.dom.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.events.Focus;
import org.loopspec.js.stop.NotModelled;

/**
 * A selector list. jsoup's simple selectors differ from a browser's (in case, for one), so each of those is tested
 * here and put to jsoup as a marker attribute; jsoup answers for the structure. Anything else is refused.
 */
public final class Selector {
    private static final String NAME = "(?:--|-?[_a-zA-Z[^\\x00-\\x7F]])[-\\w[^\\x00-\\x7F]]*";
    private static final Pattern TOKEN = Pattern.compile("(?<prefix>[#.]?)(?<name>" + NAME + ")|\\*"
            + "|\\[\\s*(?<key>" + NAME + ")\\s*(?:(?<operator>[~|^$*]?=)\\s*"
            + "(?<operand>" + NAME + "|\"[^\"\\\\\\n]*\"|'[^'\\\\\\n]*')\\s*)?]"
            + "|:(?<state>root|scope|empty|checked|disabled|enabled|focus)(?![-\\w(])"
            + "|(?<position>:(?:first|last|only)-(?:child|of-type)(?![-\\w(])"
            + "|:nth-(?:last-)?(?:child|of-type)\\(\\s*(?:odd|even|\\d{1,6}|-?\\d{0,6}n(?:\\s*[-+]\\s*\\d{1,6})?)\\s*\\))"
            + "|(?<open>:(?:not|is)\\()\\s*|\\s*(?<close>\\))|(?<combinator>\\s*[>+~,]\\s*|\\s+)");

    /** Attributes whose values HTML compares without regard to case (HTML, 4.16.2). */
    private static final List<String> CASELESS = Tokens.split("accept accept-charset align alink axis bgcolor charset"
            + " checked clear codetype color compact declare defer dir direction disabled enctype face frame hreflang"
            + " http-equiv lang language link media method multiple nohref noresize noshade nowrap readonly rel rev"
            + " rules scope scrolling selected shape target text type valign valuetype vlink");

    private final Node scope;
    private final String source;
    private final List<Predicate<Node>> tests = new ArrayList<>();
    private final StringBuilder query = new StringBuilder();
    private boolean structural;
    private int specificity;

    public Selector(Node scope, String source) {
        this.scope = scope;
        this.source = source;
        if (source.isEmpty()) {
            throw new DomError("SyntaxError", "The provided selector is empty.");
        }
        translate(source.strip());
    }

    /** Null if the text is invalid, or is more than the model knows. */
    public static @Nullable Selector ifUnderstood(Node scope, String source) {
        try {
            return source.contains(":is(") ? null : new Selector(scope, source);
        } catch (DomError | NotModelled unknown) {
            return null;
        }
    }

    /** For a selector without commas: its ids, classes and types, as the digits of one number. */
    public int specificity() {
        return specificity;
    }

    /** The matching elements below the scope, in tree order. */
    public List<Node> all() {
        return scope.elements(matcher());
    }

    /** A test for the nodes of the scope's tree, as it is now. */
    public Predicate<Node> matcher() {
        if (structural) {
            return Mirror.select(scope.root(), tests, query.toString())::contains;
        }
        Predicate<Node> all = Node::isElement;
        for (Predicate<Node> test : tests) {
            all = all.and(test);
        }
        return all;
    }

    private void translate(String text) {
        Matcher token = TOKEN.matcher(text);
        boolean inCompound = false;
        int depth = 0;
        for (int at = 0; at < text.length(); at = token.end()) {
            if (!token.region(at, text.length()).lookingAt()) {
                throw text.substring(at).matches("[#.]?\\d.*|[#.]") ? invalid() : unmodelled();
            }
            boolean ends = token.group("combinator") != null || token.group("close") != null;
            boolean isType = "".equals(token.group("prefix")) || token.group().equals("*");
            depth += token.group("open") != null ? 1 : token.group("close") != null ? -1 : 0;
            if (depth < 0 || (ends && !inCompound) || (isType && inCompound)) {
                // Inside :is(), a browser forgives what is invalid.
                throw text.contains(":is(") ? unmodelled() : invalid();
            }
            query.append(inCompound ? "" : Mirror.ANY_ELEMENT);
            append(token, ends);
            if (!ends && token.group("open") == null && !token.group().equals("*")) {
                specificity += isType ? 1 : "#".equals(token.group("prefix")) ? 1 << 20 : 1 << 10;
            }
            inCompound = token.group("combinator") == null && token.group("open") == null;
        }
        if (!inCompound || depth > 0) {
            throw depth > 0 ? unmodelled() : invalid();
        }
    }

    private void append(Matcher token, boolean ends) {
        if (ends || token.group("open") != null || token.group("position") != null) {
            structural = true;
            query.append(token.group().isBlank() ? " " : String.join("", Tokens.split(token.group())));
        } else if (!token.group().equals("*")) {
            query.append('[').append(Mirror.marker(tests.size())).append(']');
            tests.add(simple(token));
        }
    }

    private Predicate<Node> simple(Matcher token) {
        String name = token.group("name");
        if (name != null) {
            return switch (token.group("prefix")) {
                case "#" -> attribute("id", "=", name, Page.hasQuirks(scope));
                case "." -> attribute("class", "~=", name, Page.hasQuirks(scope));
                default -> node -> node.name().equals(node.has(Mark.FOREIGN) ? name : Tokens.lowercase(name));
            };
        }
        if (token.group("key") == null) {
            return state(token.group("state"));
        }
        String key = Tokens.lowercase(token.group("key"));
        String operand = token.group("operand");
        if (operand == null) {
            return node -> node.hasAttribute(key);
        }
        boolean quoted = operand.startsWith("\"") || operand.startsWith("'");
        String wanted = quoted ? operand.substring(1, operand.length() - 1) : operand;
        return attribute(key, token.group("operator"), wanted, CASELESS.contains(key));
    }

    private static Predicate<Node> attribute(String key, String operator, String operand, boolean caseless) {
        String wanted = caseless ? Tokens.lowercase(operand) : operand;
        return node -> {
            String given = Attributes.read(node, key);
            if (given == null) {
                return false;
            }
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

    private Predicate<Node> state(String name) {
        Predicate<Node> root = node -> node.equals(Page.rootElement(node));
        return switch (name) {
            case "root" -> root;
            case "scope" -> scope.kind() == Kind.DOCUMENT ? root : scope::equals;
            case "empty" ->
                node -> node.childElements().isEmpty() && node.text().isEmpty();
            case "disabled" -> Controls::isDisabled;
            case "enabled" -> node -> Controls.canBeDisabled(node) && !Controls.isDisabled(node);
            case "focus" -> node -> node.equals(Focus.of(node));
            default -> this::isChecked;
        };
    }

    private boolean isChecked(Node node) {
        return node.is("option") ? Selects.isSelected(node) : node.has(Mark.CHECKED) && Controls.isCheckable(node);
    }

    private DomError invalid() {
        return new DomError("SyntaxError", "'" + source + "' is not a valid selector.");
    }

    private NotModelled unmodelled() {
        return scope.vm().notModelled("the selector '" + source + "'");
    }
}
