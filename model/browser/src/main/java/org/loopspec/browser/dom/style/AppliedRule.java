package org.loopspec.browser.dom.style;

import io.vavr.Lazy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.loopspec.browser.dom.selectors.Selector;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Shadow;
import org.loopspec.runtime.engine.Embedding;

/**
 * One selector of a style rule, set against a document as it is now.
 *
 * @param certain false if the rule only may apply to the elements that pass the test
 */
record AppliedRule(Predicate<Node> test, int specificity, boolean certain, Lazy<InlineStyle> style) {
    private static final Pattern PSEUDO_ELEMENT =
            Pattern.compile("(::?(before|after)|::(placeholder|selection|marker))$");
    private static final Pattern POINTER = Pattern.compile(":(hover|active)(?![-\\w])");

    /** What a pseudo-element can declare that its element's size or events would show. */
    private static final Pattern SHOWS = Pattern.compile("(?<![-\\w])content|transition|animation");

    private static final Pattern INDIRECT_TIMING = Pattern.compile("transition[^;]*(var\\(|calc\\(|inherit|discrete)");

    static List<AppliedRule> of(Node root, Sheet.Rule rule) {
        Node document = root.document();
        Node host = Shadow.hostOf(root);
        Lazy<InlineStyle> style = Lazy.of(() -> InlineStyle.parse(document, rule.declarations()));
        boolean certain =
                rule.certain() && !INDIRECT_TIMING.matcher(rule.declarations()).find();
        List<AppliedRule> matches = new ArrayList<>();
        for (String each : rule.selectors().split(",", -1)) {
            String text = each.strip();
            if (text.equals(":host")) {
                matches.add(new AppliedRule(node -> node.equals(host), -1, certain, style));
                continue;
            }
            // A pseudo-element or a state of the pointer may be a whole compound.
            String whole = text.replaceAll("(^|[\\s>+~]):", "$1*:");
            String element = PSEUDO_ELEMENT.matcher(whole).replaceAll("");
            String subject =
                    text.contains("(") ? element : POINTER.matcher(element).replaceAll("");
            Selector selector = Selector.ifUnderstood(document, subject);
            if (selector == null) {
                return List.of(new AppliedRule(node -> host == null || Shadow.includes(host, node), 0, false, style));
            }
            boolean idle = (!element.equals(whole)
                            && !SHOWS.matcher(rule.declarations()).find())
                    || (!subject.equals(element)
                            && Embedding.of(document.vm())
                                    .setup()
                                    .circumstances()
                                    .actions()
                                    .isEmpty());
            if (!idle) {
                matches.add(new AppliedRule(
                        selector.matcher().and(node -> node.root().equals(root)),
                        selector.specificity(),
                        certain && subject.equals(whole),
                        style));
            }
        }
        return matches;
    }
}
