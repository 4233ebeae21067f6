package org.loopspec.js.builtins.regexp;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.MatchResult;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.builtins.array.Sequence;
import org.loopspec.js.builtins.string.Replacement;
import org.loopspec.js.stop.Limits;

/** The methods by which a regular expression serves {@code String.prototype} (ECMA-262, 22.2.6). */
final class StringProtocols {
    private StringProtocols() {}

    static Value match(Vm vm, Execution execution) {
        String flags = execution.flags();
        if (!flags.contains("g")) {
            return Objects.requireNonNullElse(execution.next(), Value.NULL);
        }
        List<Value> texts = new ArrayList<>();
        forEachMatch(execution, flags, (match, text) -> texts.add(text));
        return texts.isEmpty() ? Value.NULL : vm.newArray(texts);
    }

    private static void forEachMatch(Execution execution, String flags, BiConsumer<Obj, Str> action) {
        execution.moveTo(0);
        long count = 0;
        for (Obj match = execution.next(); match != null; match = execution.next()) {
            Limits.checkArrayLength(++count);
            action.accept(match, execution.passOver(match, Execution.isUnicode(flags)));
        }
    }

    static Value replace(Vm vm, Execution execution, Value replacer) {
        Replacement replacement = new Replacement(vm, execution.input().text(), replacer);
        String flags = execution.flags();
        List<Obj> matches = new ArrayList<>();
        if (flags.contains("g")) {
            forEachMatch(execution, flags, (match, text) -> matches.add(match));
        } else {
            Optional.ofNullable(execution.next()).ifPresent(matches::add);
        }
        for (Obj match : matches) {
            Sequence parts = Sequence.of(vm, match);
            Limits.checkArrayLength(parts.length());
            Str matched = vm.toStr(parts.get(0));
            long position = Checks.clamp(
                    vm.toIntegerOrInfinity(vm.get(match, "index")),
                    execution.input().length());
            List<Value> captures = new ArrayList<>();
            for (long i = 1; i < parts.length(); i++) {
                Value capture = parts.get(i);
                captures.add(capture.isUndefined() ? capture : vm.toStr(capture));
            }
            replacement.replace((int) position, matched, captures, vm.get(match, "groups"));
        }
        return replacement.finish();
    }

    static Value search(Vm vm, Execution execution) {
        Value before = exchangeLastIndex(vm, execution.regExp(), Num.of(0));
        Obj match = execution.next();
        exchangeLastIndex(vm, execution.regExp(), before);
        return match == null ? Num.of(-1) : vm.get(match, "index");
    }

    private static Value exchangeLastIndex(Vm vm, Obj regExp, Value wanted) {
        Value old = vm.get(regExp, RegExpConstructor.LAST_INDEX);
        if (!vm.sameValue(old, wanted)) {
            vm.set(regExp, RegExpConstructor.LAST_INDEX, wanted);
        }
        return old;
    }

    static Value split(Vm vm, Execution original, Value limitArgument) {
        Obj constructor = vm.speciesConstructor(original.regExp(), Intrinsics.REGEXP);
        String flags = original.flags();
        Obj sticky =
                vm.construct(constructor, original.regExp(), Str.of(flags.contains("y") ? flags : flags.concat("y")));
        Execution splitter = new Execution(vm, sticky, original.input());
        long limit = limitArgument.isUndefined() ? Long.MAX_VALUE : vm.toUint32(limitArgument);
        if (limit == 0 || (original.input().length() == 0 && splitter.next() != null)) {
            return vm.newArray();
        }
        return vm.newArray(pieces(vm, splitter, Execution.isUnicode(flags), limit));
    }

    private static List<Value> pieces(Vm vm, Execution splitter, boolean unicode, long limit) {
        String text = splitter.input().text();
        List<Value> pieces = new ArrayList<>();
        boolean isPlain = splitter.isPlain();
        int start = 0;
        for (int at = 0; at < text.length() && pieces.size() < limit; ) {
            if (isPlain) {
                // Skip the places at which the sticky search would fail.
                MatchResult ahead = splitter.findFrom(at, false);
                if (ahead == null || ahead.start(0) == text.length()) {
                    break;
                }
                at = ahead.start(0);
            }
            splitter.moveTo(at);
            Obj match = splitter.next();
            int end = match == null ? start : (int) Math.min(splitter.lastIndex(), text.length());
            if (match == null || end == start) {
                at = (int) splitter.after(at, unicode);
                continue;
            }
            pieces.add(Str.of(text.substring(start, at)));
            long count = pieces.size() < limit ? vm.lengthOf(match) : 0;
            Limits.checkArrayLength(pieces.size() + count);
            for (long i = 1; i < count && pieces.size() < limit; i++) {
                pieces.add(vm.get(match, i));
            }
            start = end;
            at = end;
        }
        if (pieces.size() < limit) {
            pieces.add(Str.of(text.substring(start)));
        }
        return pieces;
    }
}
