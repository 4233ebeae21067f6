package org.loopspec.js.builtins.regexp;

import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Engine;
import org.loopspec.js.Vm;

/** Compiles patterns, and tells an invalid one from one that the matcher cannot run. */
public final class Patterns {
    private static final String FLAGS = "dgimsuvy";
    private static final int MOST_CACHED = 2048;
    private static final Map<RegExpSlots, Optional<Rhino>> COMPILED = new ConcurrentHashMap<>();

    private Patterns() {}

    /** The message of the SyntaxError that a literal is, or null if it is valid. */
    public static @Nullable String literalError(Engine engine, String pattern, String flags) {
        String canonical = canonicalFlags(engine, flags);
        return canonical == null
                ? "Invalid regular expression flags"
                : error(engine, new RegExpSlots(pattern, canonical));
    }

    /** The slots for a pattern and flags, or a SyntaxError. */
    static RegExpSlots validate(Vm vm, String pattern, String flags) {
        String canonical = canonicalFlags(vm.engine(), flags);
        if (canonical == null) {
            throw vm.syntaxError("Invalid flags supplied to RegExp constructor '" + flags + "'");
        }
        RegExpSlots slots = new RegExpSlots(pattern, canonical);
        String error = error(vm.engine(), slots);
        if (error != null) {
            throw vm.syntaxError(error);
        }
        return slots;
    }

    /** The first match from a position on, or null. */
    static @Nullable Match match(Vm vm, RegExpSlots slots, String text, int from) {
        if (RhinoFaults.needsNewerUnicode(slots, text)) {
            throw vm.notModelled("the Unicode properties of recently added characters");
        }
        return compile(slots)
                .orElseThrow(() -> vm.notModelled("the regular expression /" + slots.source() + "/" + slots.flags()))
                .match(vm, text, from);
    }

    private static @Nullable String canonicalFlags(Engine engine, String flags) {
        StringBuilder sorted = new StringBuilder();
        for (int i = 0; i < FLAGS.length(); i++) {
            char flag = FLAGS.charAt(i);
            if (flags.indexOf(flag) >= 0 && (engine.since(20) || (flag != 'd' && flag != 'v'))) {
                sorted.append(flag);
            }
        }
        return sorted.length() == flags.length() && sorted.indexOf("uv") < 0 ? sorted.toString() : null;
    }

    private static @Nullable String error(Engine engine, RegExpSlots slots) {
        Optional<Rhino> compiled = compile(slots);
        String reason = compiled.isPresent() ? tooNew(engine, compiled.get()) : PatternSyntax.error(slots);
        return reason == null
                ? null
                : "Invalid regular expression: /" + slots.pattern() + "/" + (engine.since(20) ? slots.flags() : "")
                        + ": " + reason;
    }

    private static @Nullable String tooNew(Engine engine, Rhino compiled) {
        Collection<String> names = compiled.groupNames().values();
        return engine.since(23) || new HashSet<>(names).size() == names.size() ? null : "Duplicate capture group name";
    }

    private static Optional<Rhino> compile(RegExpSlots slots) {
        if (COMPILED.size() > MOST_CACHED) {
            COMPILED.clear();
        }
        return COMPILED.computeIfAbsent(
                slots,
                key -> Optional.ofNullable(RhinoFaults.avoid(key))
                        .map(safe -> Rhino.compile(safe, key.flags().replace("d", ""))));
    }
}
