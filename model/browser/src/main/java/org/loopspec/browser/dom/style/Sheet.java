package org.loopspec.browser.dom.style;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Divides the text of a style sheet into rules (CSS Syntax, 5). */
final class Sheet {
    private static final Pattern TOKEN =
            Pattern.compile("(?s)/\\*.*?(?:\\*/|\\z)|\"[^\"\\n]*\"|'[^'\\n]*'|url\\([^\"')]*\\)|\\\\.|[{};]");

    /** At-rules that give no element a value of their own accord. */
    private static final String INERT = "(?is)@(-webkit-)?(keyframes|font-face|page|counter-style)\\b.*";

    /**
     * A style rule.
     *
     * @param certain false if it stands under a condition, or in a form that is not understood
     */
    record Rule(String selectors, String declarations, boolean certain) {}

    private final List<Rule> rules = new ArrayList<>();
    private final String text;
    private final Matcher token;
    private int position;

    private Sheet(String text) {
        this.text = text;
        this.token = TOKEN.matcher(text);
    }

    /** Whether a sheet or a style attribute declares a property or one of its longhands. */
    static boolean declares(String text, String property) {
        return text.contains(property)
                && Pattern.compile("(?:^|[{;\\s])(?:-webkit-)?" + property + "[-a-z]*\\s*:")
                        .matcher(text.replaceAll("(?s)/\\*.*?\\*/", " "))
                        .find();
    }

    static List<Rule> parse(String text, boolean certain) {
        Sheet sheet = new Sheet(text);
        while (sheet.position < text.length()) {
            sheet.block(certain, true, 0);
        }
        return sheet.rules;
    }

    /** Reads to the end of a block, and gives its own declarations. Only a block that is no rule's names subjects. */
    private String block(boolean certain, boolean namesSubjects, int depth) {
        StringBuilder declarations = new StringBuilder();
        StringBuilder piece = new StringBuilder();
        while (token.find(position)) {
            piece.append(text, position, token.start());
            position = token.end();
            String found = token.group();
            if (found.equals("}")) {
                return declarations.append(piece).toString();
            } else if (found.equals("{")) {
                rule(piece.toString().strip(), certain, namesSubjects, depth);
                piece.setLength(0);
            } else if (found.equals(";")
                    && (!namesSubjects || piece.toString().strip().startsWith("@"))) {
                declarations.append(piece).append(';');
                piece.setLength(0);
            } else if (!found.startsWith("/*")) {
                piece.append(found);
            }
        }
        declarations.append(piece).append(text, position, text.length());
        position = text.length();
        return declarations.toString();
    }

    private void rule(String prelude, boolean certain, boolean namesSubjects, int depth) {
        int first = rules.size();
        boolean atRule = prelude.startsWith("@");
        if (depth > 20) {
            rules.add(new Rule("*", "all: unset !important", false));
            position = text.length();
            return;
        }
        String declarations = block(false, atRule && namesSubjects, depth + 1);
        if (prelude.matches(INERT)) {
            rules.subList(first, rules.size()).clear();
        } else if (!atRule || !namesSubjects) {
            rules.add(first, new Rule(namesSubjects ? prelude : "*", declarations, certain));
        }
    }
}
