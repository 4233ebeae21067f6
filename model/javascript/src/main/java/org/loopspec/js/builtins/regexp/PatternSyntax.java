package org.loopspec.js.builtins.regexp;

import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.regex.RegexLanguage;
import com.oracle.truffle.regex.RegexOptions;
import com.oracle.truffle.regex.RegexSource;
import com.oracle.truffle.regex.RegexSyntaxException;
import com.oracle.truffle.regex.UnsupportedRegexException;
import com.oracle.truffle.regex.flavor.js.JSRegexParser;
import com.oracle.truffle.regex.tregex.buffer.CompilationBuffer;
import com.oracle.truffle.regex.tregex.string.Encoding;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.stop.NotModelled;

/** The whole grammar of patterns, by Graal's parser. It is slow to load, so it sees only what Rhino rejects. */
final class PatternSyntax {
    private static final Map<String, String> IN_V8S_WORDS = Map.of(
            "Quantifier without target",
            "Nothing to repeat",
            "Quantifier on quantifier",
            "Nothing to repeat",
            "Quantifier on position assertion",
            "Nothing to repeat",
            "Ends with an unfinished escape sequence",
            "\\ at end of pattern",
            "Unmatched ']'",
            "Lone quantifier brackets",
            "Unmatched '}'",
            "Lone quantifier brackets",
            "Missing capture group for backreference",
            "Invalid named capture referenced",
            "Invalid Unicode property escape",
            "Invalid property name",
            "Missing group name in named capture group reference",
            "Invalid named reference",
            "Unterminated group name",
            "Invalid capture group name");

    private PatternSyntax() {}

    /** What is wrong with a pattern, or null if it is valid. */
    static @Nullable String error(RegExpSlots slots) {
        // Its native helper does not load on JDK 17, and is not needed.
        System.setProperty("polyglotimpl.AttachLibraryFailureAction", "ignore");
        Source literal = Source.newBuilder("regex", "/" + slots.pattern() + "/" + slots.flags(), "pattern")
                .build();
        Encoding encoding = Execution.isUnicode(slots.flags()) ? Encoding.UTF_16 : Encoding.UTF_16_RAW;
        RegexOptions options =
                RegexOptions.builder(literal, null).encoding(encoding).build();
        RegexSource source = new RegexSource(slots.pattern(), slots.flags(), options, literal);
        try {
            new JSRegexParser(new RegexLanguage(), source, new CompilationBuffer(source.getEncoding())).parse();
            return null;
        } catch (RegexSyntaxException invalid) {
            return IN_V8S_WORDS.getOrDefault(invalid.getMessage(), invalid.getMessage());
        } catch (UnsupportedRegexException tooLarge) {
            throw new NotModelled("a regular expression of this size");
        }
    }
}
