package org.loopspec.browser.dom.selectors;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.stop.NotModelled;

/** A selector list, as a test of elements. What is valid but not modelled is refused. */
public final class Selector {
    /** A test, with the ids, classes and types that it names as the digits of one number. */
    record Test(Predicate<Node> matches, int specificity) {
        static final int TYPE = 1;
        static final int CLASS = 1 << 10;
        static final int ID = 1 << 20;

        Test and(Test other) {
            return new Test(matches.and(other.matches), specificity + other.specificity);
        }

        Test or(Test other) {
            return new Test(matches.or(other.matches), Math.max(specificity, other.specificity));
        }
    }

    private final Node scope;
    private final Test test;

    public Selector(Node scope, String source) {
        if (source.isEmpty()) {
            throw new DomError("SyntaxError", "The provided selector is empty.");
        }
        this.scope = scope;
        this.test = new SelectorParser(scope, source).parse();
    }

    /** Null if the text is invalid, or is more than the model knows. */
    public static @Nullable Selector ifUnderstood(Node scope, String source) {
        try {
            return new Selector(scope, source);
        } catch (DomError | NotModelled unknown) {
            return null;
        }
    }

    /** For a selector without commas: its ids, classes and types, as the digits of one number. */
    public int specificity() {
        return test.specificity;
    }

    /** The matching elements below the scope, in tree order. */
    public List<Node> all() {
        return scope.elements(test.matches);
    }

    public Predicate<Node> matcher() {
        return node -> node.isElement() && test.matches.test(node);
    }
}
