package org.loopspec.js.builtins.regexp;

import java.util.function.Function;
import org.loopspec.js.Declaration;
import org.loopspec.js.MatchResult;
import org.loopspec.js.Str;
import org.loopspec.js.Value;

/** {@code RegExp.$1} and its kin, which tell of the last successful match. */
final class LastMatch {
    private static final int NUMBERED = 9;

    private LastMatch() {}

    static void declare(Declaration d) {
        property(d, MatchResult::input, "input", "$_");
        property(d, match -> group(match, 0), "lastMatch", "$&");
        property(d, match -> match.groupCount() > 1 ? group(match, match.groupCount() - 1) : "", "lastParen", "$+");
        property(d, match -> match.input().substring(0, match.start(0)), "leftContext", "$`");
        property(d, match -> match.input().substring(match.end(0)), "rightContext", "$'");
        for (int i = 1; i <= NUMBERED; i++) {
            int number = i;
            property(d, match -> group(match, number), "$" + number);
        }
    }

    private static String group(MatchResult match, int number) {
        return number >= match.groupCount() || match.start(number) < 0
                ? ""
                : match.input().substring(match.start(number), match.end(number));
    }

    private static void property(Declaration d, Function<MatchResult, String> read, String... names) {
        for (String name : names) {
            d.accessor(
                    name,
                    (vm, args) -> {
                        MatchResult match = vm.lastMatch();
                        if (match == null) {
                            throw vm.notModelled("RegExp." + name + " of a match in an earlier callback");
                        }
                        return Str.of(read.apply(match));
                    },
                    (vm, args) -> {
                        if (names[0].equals("input")) {
                            throw vm.notModelled("assigning to RegExp." + name);
                        }
                        return Value.UNDEFINED;
                    });
        }
    }
}
