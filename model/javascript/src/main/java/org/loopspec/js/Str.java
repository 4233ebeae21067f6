package org.loopspec.js;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.stop.Limits;

/** A String. A concatenation is kept as a rope until its text is needed. */
public final class Str extends Key {
    private static final int MOST_INTERNED = 200_000;
    private static final Map<String, Str> INTERNED = new ConcurrentHashMap<>(4096);
    private static final AtomicReferenceArray<@Nullable Str> CHARACTERS = new AtomicReferenceArray<>(256);

    public static final Str EMPTY = interned("");
    public static final Str LENGTH = interned("length");
    public static final Str NAME = interned("name");
    public static final Str PROTOTYPE = interned("prototype");
    public static final Str CONSTRUCTOR = interned("constructor");
    public static final Str VALUE = interned("value");
    public static final Str DONE = interned("done");
    public static final Str NEXT = interned("next");
    public static final Str RETURN = interned("return");
    public static final Str THEN = interned("then");

    private static final int SHORTEST_ROPE = 64;
    private static final long LARGEST_INDEX = 0xFFFF_FFFEL;

    private record Rope(Str left, Str right) {}

    private record Trace(String text) {}

    /** A String, a Rope, a Trace or an {@link OpaqueText}. It is one field so that threads may race to flatten it. */
    private Object content;

    private final int length;

    private Str(Object content, int length) {
        this.content = content;
        this.length = length;
    }

    public static Str of(String text) {
        return new Str(text, text.length());
    }

    /** A text with the frames of a stack trace in it. See {@link ErrorStack#noteUse}. */
    static Str ofTrace(String text) {
        return new Str(new Trace(text), text.length());
    }

    boolean isTrace() {
        return content instanceof Trace;
    }

    /** Usually the same object for the same text, which makes keys quick to compare. */
    public static Str interned(String text) {
        Str known = INTERNED.get(text);
        if (known == null) {
            if (INTERNED.size() > MOST_INTERNED) {
                INTERNED.clear();
            }
            known = of(text.intern());
            INTERNED.put(text, known);
        }
        return known;
    }

    /** The string of one code unit. */
    public static Str ofUnit(char unit) {
        if (unit >= CHARACTERS.length()) {
            return of(String.valueOf(unit));
        }
        Str known = CHARACTERS.get(unit);
        if (known == null) {
            known = interned(String.valueOf(unit));
            CHARACTERS.set(unit, known);
        }
        return known;
    }

    /** The key of an integer index. */
    public static Str of(long index) {
        return of(Long.toString(index));
    }

    static Str opaque(OpaqueText text, int length) {
        return new Str(text, length);
    }

    /** What it stands for, if its text is not known. */
    public @Nullable OpaqueText opaque() {
        return content instanceof OpaqueText text ? text : null;
    }

    public boolean isEmpty() {
        return length == 0;
    }

    public int length() {
        if (length < 0) {
            throw new OpaqueText.Inspected();
        }
        return length;
    }

    public String text() {
        return content instanceof String text ? text : flatten();
    }

    /** Joins two strings in constant time. */
    public Str concat(Str right) {
        if (length == 0 || right.length == 0) {
            return length == 0 ? right : this;
        }
        if (content instanceof OpaqueText || right.content instanceof OpaqueText) {
            OpaqueText next = right.opaque();
            OpaqueText joined = content instanceof OpaqueText text
                    ? (next == null ? text.between("", right.text()) : text.before(next))
                    : ((OpaqueText) right.content).between(text(), "");
            return new Str(joined, length < 0 || right.length < 0 ? OpaqueText.ANY_LENGTH : length + right.length);
        }
        long total = (long) length + right.length;
        Limits.checkStringLength(total);
        return total < SHORTEST_ROPE ? of(text().concat(right.text())) : new Str(new Rope(this, right), (int) total);
    }

    private String flatten() {
        if (content instanceof OpaqueText) {
            throw new OpaqueText.Inspected();
        }
        if (content instanceof Trace trace) {
            return trace.text;
        }
        StringBuilder joined = new StringBuilder(length);
        Deque<Str> pending = new ArrayDeque<>();
        pending.push(this);
        while (!pending.isEmpty()) {
            Object part = pending.pop().content;
            if (part instanceof Rope rope) {
                pending.push(rope.right);
                pending.push(rope.left);
            } else {
                joined.append(part instanceof Trace trace ? trace.text : (String) part);
            }
        }
        String text = joined.toString();
        content = text;
        return text;
    }

    @Override
    public long arrayIndex() {
        if (content instanceof OpaqueText opaque) {
            opaque.requireName();
            return -1;
        }
        if (length == 0 || length > 10) {
            return -1;
        }
        String text = text();
        long index = 0;
        for (int i = 0; i < length; i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9 || (i > 0 && index == 0)) {
                return -1;
            }
            index = index * 10 + digit;
        }
        return index <= LARGEST_INDEX ? index : -1;
    }

    @Override
    public String functionName() {
        return text();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (this == other || !(other instanceof Str that)) {
            return this == other;
        }
        return (content instanceof OpaqueText || that.content instanceof OpaqueText)
                ? isSameOpaque(that)
                : length == that.length && text().equals(that.text());
    }

    private boolean isSameOpaque(Str that) {
        if (!(content instanceof OpaqueText mine)) {
            return that.isSameOpaque(this);
        }
        if (that.content instanceof OpaqueText theirs) {
            return mine.isSameAs(theirs);
        }
        mine.requireUnique();
        return false;
    }

    @Override
    int computeHash() {
        if (content instanceof OpaqueText text) {
            text.requireUnique();
            return text.identity().hashCode();
        }
        return text().hashCode();
    }

    @Override
    public String toString() {
        return text();
    }
}
