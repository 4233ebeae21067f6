package org.loopspec.node.modules;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.loopspec.js.Vm;

/**
 * The names that an ES module can import from a CommonJS file. Node finds them without running the file, by the few
 * patterns of cjs-module-lexer, and so misses some; a program that relies on a missed one must fail here too.
 */
final class CommonJsExports {
    private static final String NAME = "[\\p{L}_$][\\p{L}\\p{N}_$]*+";
    private static final String STRING = "(?:'[^'\\n]*+'|\"[^\"\\n]*+\")";
    private static final String EXPORTS = "(?<![\\w$.])(?:module\\s*\\.\\s*)?exports";
    private static final String REQUIRE = "require\\s*\\(\\s*(" + STRING + ")\\s*\\)";

    /** Comments, and the literals in which something may look like one. */
    private static final Pattern SKIPPED = Pattern.compile("//[^\\n]*+|/\\*(?s:.*?)\\*/|`(?:[^`\\\\]++|\\\\(?s:.))*+`"
            + "|(?<=[(,=:!&|?;{}]\\s?)/(?:[^/\\\\\\n\\[]++|\\\\.|\\[(?:[^\\]\\\\\\n]++|\\\\.)*+\\])++/"
            + "|('(?:[^'\\\\\\n]++|\\\\.)*+'|\"(?:[^\"\\\\\\n]++|\\\\.)*+\")");

    private static final Pattern ASSIGNED =
            Pattern.compile(EXPORTS + "\\s*(?:\\.\\s*(" + NAME + ")|\\[\\s*(" + STRING + ")\\s*\\])\\s*=");
    private static final Pattern DEFINED = Pattern.compile("Object\\s*\\.\\s*defineProperty\\s*\\(\\s*" + EXPORTS
            + "\\s*,\\s*(" + STRING + ")\\s*,\\s*\\{\\s*(?:enumerable\\s*:\\s*true\\s*,\\s*)?(?:value\\s*:"
            + "|get\\s*(?::\\s*function\\s*[\\w$]*\\s*)?\\(\\s*\\)\\s*\\{\\s*return\\s+" + NAME
            + "(?:\\s*\\.\\s*" + NAME + "|\\s*\\[\\s*" + STRING + "\\s*\\])?\\s*;?\\s*\\}\\s*,?\\s*\\})");
    private static final Pattern REPLACED =
            Pattern.compile("(?<![\\w$.])module\\s*\\.\\s*exports\\s*=\\s*(?:" + REQUIRE + "|\\{)");
    /** One member of an object literal. The scan goes on only if a comma follows directly. */
    private static final Pattern MEMBER = Pattern.compile("\\s*(?:\\.\\.\\.(?:" + REQUIRE + "|" + NAME + ")\\s*" + "|("
            + NAME + "|" + STRING + ")\\s*:\\s*" + NAME + "|(" + NAME + ")\\s*+(?!:))(,)?");

    private static final Pattern STARRED = Pattern.compile("__export(?:Star)?\\(" + REQUIRE + "|(?:var|let|const)\\s+("
            + NAME + ")\\s*=\\s*(?:_interopRequireWildcard\\()?" + REQUIRE
            + "(?=(?s:.*?)Object\\.keys\\(\\2\\)\\.forEach)");

    private final Vm vm;
    private final Set<String> names = new LinkedHashSet<>();
    private final Set<Path> seen = new HashSet<>();

    private CommonJsExports(Vm vm) {
        this.vm = vm;
    }

    static List<String> of(Vm vm, ModuleSource source) {
        CommonJsExports scan = new CommonJsExports(vm);
        scan.scan(source);
        scan.names.remove("default");
        return List.copyOf(scan.names);
    }

    private void scan(ModuleSource source) {
        if (!seen.add(source.file())) {
            return;
        }
        String code = SKIPPED.matcher(source.commonJsText()).replaceAll(match -> match.group(1) == null ? " " : "$1");
        ASSIGNED.matcher(code).results().forEach(match -> names.add(captured(match, 1, 2)));
        DEFINED.matcher(code).results().forEach(match -> names.add(captured(match, 1, 1)));
        List<String> reexported = new ArrayList<>();
        for (Matcher replaced = REPLACED.matcher(code); replaced.find(); ) {
            reexported.clear();
            if (replaced.group(1) == null) {
                scanLiteral(code, replaced.end(), reexported);
            } else {
                reexported.add(captured(replaced, 1, 1));
            }
        }
        STARRED.matcher(code).results().forEach(match -> reexported.add(captured(match, 1, 3)));
        for (String specifier : reexported) {
            if (new Resolver(vm, source.file()).required(specifier) instanceof Location.File file) {
                scan(ModuleSource.read(vm, file.path()));
            }
        }
    }

    private void scanLiteral(String code, int start, List<String> reexported) {
        Matcher member = MEMBER.matcher(code).region(start, code.length());
        while (member.lookingAt()) {
            if (member.group(1) != null) {
                reexported.add(captured(member, 1, 1));
            } else if (member.group(2) != null || member.group(3) != null) {
                names.add(captured(member, 2, 3));
            }
            if (member.group(4) == null) {
                return;
            }
            member.region(member.end(), code.length());
        }
    }

    /** Whichever of two groups matched, without its quotes. */
    private static String captured(MatchResult match, int group, int otherwise) {
        String text = match.group(group) == null ? match.group(otherwise) : match.group(group);
        return text.startsWith("'") || text.startsWith("\"") ? text.substring(1, text.length() - 1) : text;
    }
}
