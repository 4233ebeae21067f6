package org.loopspec.js;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.stop.Limits;

/** A String. A concatenation is kept as a rope until its text is needed. */
public final class Str extends Key {
    public static final Str EMPTY = of("");
    public static final Str LENGTH = of("length");
    public static final Str NAME = of("name");
    public static final Str PROTOTYPE = of("prototype");
    public static final Str CONSTRUCTOR = of("constructor");
    public static final Str VALUE = of("value");
    public static final Str DONE = of("done");
    public static final Str NEXT = of("next");
    public static final Str RETURN = of("return");
    public static final Str THEN = of("then");

    private static final int SHORTEST_ROPE = 64;
    private static final long LARGEST_INDEX = 0xFFFF_FFFEL;

    private record Rope(Str left, Str right) {}

    /** A String or a Rope. It is one field so that threads may race to flatten it. */
    private Object content;

    private final int length;

    private Str(Object content, int length) {
        this.content = content;
        this.length = length;
    }

    public static Str of(String text) {
        return new Str(text, text.length());
    }

    /** The key of an integer index. */
    public static Str of(long index) {
        return of(Long.toString(index));
    }

    public int length() {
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
        long total = (long) length + right.length;
        Limits.checkStringLength(total);
        return total < SHORTEST_ROPE ? of(text().concat(right.text())) : new Str(new Rope(this, right), (int) total);
    }

    private String flatten() {
        StringBuilder joined = new StringBuilder(length);
        Deque<Str> pending = new ArrayDeque<>();
        pending.push(this);
        while (!pending.isEmpty()) {
            Object part = pending.pop().content;
            if (part instanceof Rope rope) {
                pending.push(rope.right);
                pending.push(rope.left);
            } else {
                joined.append((String) part);
            }
        }
        String text = joined.toString();
        content = text;
        return text;
    }

    @Override
    public long arrayIndex() {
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
        return this == other || (other instanceof Str that && length == that.length && text().equals(that.text()));
    }

    @Override
    int computeHash() {
        return text().hashCode();
    }

    @Override
    public String toString() {
        return text();
    }
}
