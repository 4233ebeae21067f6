package org.loopspec.testing;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** The globs of test runners. The JDK's own lack their groups, such as {@code ?(c|m)js}, and their {@code **}. */
final class Globs {
    private static final Pattern TOKEN = Pattern.compile("\\*\\*/?|[?*+@]?\\(|\\[[^\\]]+]|(?s:.)");

    private Globs() {}

    /** What a glob matches among relative paths. A malformed one matches only itself. */
    static Pattern pattern(String glob) {
        StringBuilder regex = new StringBuilder();
        Deque<String> closings = new ArrayDeque<>();
        for (String token : TOKEN.matcher(glob.replaceFirst("^\\./", ""))
                .results()
                .map(MatchResult::group)
                .toList()) {
            boolean opens = token.equals("{") || token.endsWith("(");
            if (opens) {
                closings.push(")" + token.replaceAll("[@({]", ""));
            }
            regex.append(
                    switch (token) {
                        case "**/" -> "(?:.*/)?";
                        case "**" -> ".*";
                        case "*" -> "[^/]*";
                        case "?" -> "[^/]";
                        case ")", "}" -> closings.isEmpty() ? Pattern.quote(token) : closings.pop();
                        case ",", "|" -> closings.isEmpty() ? Pattern.quote(token) : "|";
                        default -> opens ? "(?:" : token.length() > 2 ? token : Pattern.quote(token);
                    });
        }
        try {
            return Pattern.compile(regex.toString());
        } catch (PatternSyntaxException e) {
            return Pattern.compile(Pattern.quote(glob));
        }
    }
}
