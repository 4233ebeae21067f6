package org.loopspec.browser.dom.tree;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jsoup.nodes.Element;

/** A jsoup copy of a tree's elements, each marked with the simple selectors that it matches. */
final class Mirror {
    /** What every copy matches, and the holder around them does not. */
    static final String ANY_ELEMENT = "[element]";

    private final List<Predicate<Node>> tests;
    private final IdentityHashMap<Element, Node> originals = new IdentityHashMap<>();

    private Mirror(List<Predicate<Node>> tests) {
        this.tests = tests;
    }

    static String marker(int test) {
        return "test" + test;
    }

    static Set<Node> select(Node root, List<Predicate<Node>> tests, String query) {
        Mirror mirror = new Mirror(tests);
        Element holder = new Element("div");
        mirror.copy(root.isElement() ? List.of(root) : root.childElements(), holder);
        Set<Node> found = new HashSet<>();
        for (Element element : holder.select(query)) {
            found.add(requireNonNull(mirror.originals.get(element)));
        }
        return found;
    }

    private void copy(List<Node> nodes, Element parent) {
        for (Node node : nodes) {
            Element element = parent.appendElement(node.name()).attr("element", "");
            for (int i = 0; i < tests.size(); i++) {
                element.attr(marker(i), tests.get(i).test(node));
            }
            originals.put(element, node);
            copy(node.childElements(), element);
        }
    }
}
