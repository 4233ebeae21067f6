package org.loopspec.js;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A Symbol, or the private name of a class member. */
public final class Symbol extends Key {
    private static final Map<String, Symbol> REGISTRY = new ConcurrentHashMap<>();

    public static final Symbol ASYNC_ITERATOR = named("Symbol.asyncIterator");
    public static final Symbol ASYNC_DISPOSE = named("Symbol.asyncDispose");
    public static final Symbol DISPOSE = named("Symbol.dispose");
    public static final Symbol HAS_INSTANCE = named("Symbol.hasInstance");
    public static final Symbol IS_CONCAT_SPREADABLE = named("Symbol.isConcatSpreadable");
    public static final Symbol ITERATOR = named("Symbol.iterator");
    public static final Symbol MATCH = named("Symbol.match");
    public static final Symbol MATCH_ALL = named("Symbol.matchAll");
    public static final Symbol REPLACE = named("Symbol.replace");
    public static final Symbol SEARCH = named("Symbol.search");
    public static final Symbol SPECIES = named("Symbol.species");
    public static final Symbol SPLIT = named("Symbol.split");
    public static final Symbol TO_PRIMITIVE = named("Symbol.toPrimitive");
    public static final Symbol TO_STRING_TAG = named("Symbol.toStringTag");
    public static final Symbol UNSCOPABLES = named("Symbol.unscopables");

    final boolean hidden;

    /** The name of a symbol that all heaps share; null for one that a program made. */
    final @Nullable String stableName;

    private final @Nullable String description;
    private final int hash;

    Symbol(@Nullable String description, @Nullable String stableName, boolean hidden, long serial) {
        this.description = description;
        this.stableName = stableName;
        this.hidden = hidden;
        this.hash = stableName == null ? (int) serial : stableName.hashCode();
    }

    /** A symbol for a static field, with a description that no other such symbol has. */
    public static Symbol named(String description) {
        return new Symbol(description, "named ".concat(description), false, 0);
    }

    /** A key for a static field, for properties that programs cannot see. */
    public static Symbol hidden(String uniqueName) {
        return new Symbol(uniqueName, "hidden ".concat(uniqueName), true, 0);
    }

    /** The symbol that {@code Symbol.for} gives. */
    public static Symbol registered(String key) {
        return REGISTRY.computeIfAbsent(key, k -> new Symbol(k, "for ".concat(k), false, 0));
    }

    public boolean isRegistered() {
        return stableName != null && stableName.startsWith("for ");
    }

    public @Nullable String description() {
        return description;
    }

    @Override
    public long arrayIndex() {
        return -1;
    }

    @Override
    public String functionName() {
        if (description == null) {
            return "";
        }
        return hidden ? description : "[" + description + "]";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    int computeHash() {
        return hash;
    }

    @Override
    public String toString() {
        return hidden ? functionName() : "Symbol(" + (description == null ? "" : description) + ")";
    }
}
