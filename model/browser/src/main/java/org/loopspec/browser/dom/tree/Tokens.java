package org.loopspec.browser.dom.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Text as HTML divides it: at ASCII whitespace only. */
public final class Tokens {
    private static final String WHITESPACE = " \t\n\f\r";

    private Tokens() {}

    public static List<String> split(String text) {
        List<String> tokens = new ArrayList<>();
        for (StringTokenizer words = new StringTokenizer(text, WHITESPACE); words.hasMoreTokens(); ) {
            tokens.add(words.nextToken());
        }
        return tokens;
    }

    /** The standard's "strip and collapse ASCII whitespace". */
    public static String collapse(String text) {
        return String.join(" ", split(text));
    }

    public static String lowercase(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = letters[i] < 128 ? Character.toLowerCase(letters[i]) : letters[i];
        }
        return new String(letters);
    }

    public static String uppercase(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = letters[i] < 128 ? Character.toUpperCase(letters[i]) : letters[i];
        }
        return new String(letters);
    }

    /** {@code marginLeft} as {@code margin-left}. */
    public static String dashed(String name) {
        StringBuilder dashed = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            dashed.append(
                    letter >= 'A' && letter <= 'Z' ? "-" + Character.toLowerCase(letter) : String.valueOf(letter));
        }
        return dashed.toString();
    }

    /** {@code margin-left} as {@code marginLeft}. */
    public static String camel(String name) {
        StringBuilder camel = new StringBuilder(name);
        for (int i = camel.length() - 2; i >= 0; i--) {
            char next = name.charAt(i + 1);
            if (name.charAt(i) == '-' && next >= 'a' && next <= 'z') {
                camel.replace(i, i + 2, String.valueOf(Character.toUpperCase(next)));
            }
        }
        return camel.toString();
    }
}
