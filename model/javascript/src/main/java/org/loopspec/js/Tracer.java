package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/** Takes in the fields of a state, and digests them. Subclasses decide what becomes of references. */
public abstract sealed class Tracer permits Summary.Builder, Fingerprinter, ShallowDigest {
    private enum Tag {
        ABSENT,
        UNDEFINED,
        NULL,
        FALSE,
        TRUE,
        NUMBER,
        BIGINT,
        STRING,
        OPAQUE_STRING,
        SHARED_SYMBOL,
        SYMBOL,
        INTRINSIC,
        REFERENCE
    }

    long high = 0x243F6A8885A308D3L;
    long low = 0x13198A2E03707344L;

    /** Takes an object, a symbol that the program made, or a symbolic value. */
    abstract void reference(Value value);

    public final void integer(long value) {
        long a = (high ^ value) * 0x9E3779B97F4A7C15L;
        a ^= a >>> 32;
        long b = (low + a) * 0xD6E8FEB86659FD93L;
        low = b ^ (b >>> 29);
        high = a * 0xBF58476D1CE4E5B9L + low;
    }

    public final void number(double value) {
        integer(Double.doubleToLongBits(value));
    }

    public final void flag(boolean value) {
        integer(value ? 1 : 0);
    }

    @SuppressWarnings("EnumOrdinal") // Fingerprints are compared within one process only.
    public final void constant(Enum<?> value) {
        integer(value.ordinal());
    }

    public final void text(@Nullable String text) {
        integer(text == null ? -1 : text.length());
        int length = text == null ? 0 : text.length();
        for (int start = 0; text != null && start < length; start += 4) {
            long word = text.charAt(start);
            if (start + 3 < length) {
                word = word << 48
                        | (long) text.charAt(start + 1) << 32
                        | (long) text.charAt(start + 2) << 16
                        | text.charAt(start + 3);
            } else {
                for (int i = start + 1; i < length; i++) {
                    word = word << 16 | text.charAt(i);
                }
            }
            integer(word);
        }
    }

    public final void bytes(byte[] bytes) {
        integer(bytes.length);
        long word = 0;
        for (int i = 0; i < bytes.length; i++) {
            word = word << 8 | (bytes[i] & 0xFF);
            if (i % 8 == 7 || i == bytes.length - 1) {
                integer(word);
            }
        }
    }

    public final void value(@Nullable Value value) {
        if (value == null) {
            constant(Tag.ABSENT);
        } else if (value instanceof Obj object && object.origin != null) {
            constant(Tag.INTRINSIC);
            integer(object.origin.digest());
        } else if (value instanceof Obj || value instanceof Symbolic) {
            constant(Tag.REFERENCE);
            reference(value);
        } else if (value instanceof Symbol symbol) {
            symbol(symbol);
        } else {
            primitive(value);
        }
    }

    private void symbol(Symbol symbol) {
        if (symbol.stableName != null) {
            constant(Tag.SHARED_SYMBOL);
            text(symbol.stableName);
        } else {
            constant(Tag.SYMBOL);
            flag(symbol.hidden);
            text(symbol.description());
            reference(symbol);
        }
    }

    private void string(Str string) {
        OpaqueText opaque = string.opaque();
        constant(opaque == null ? Tag.STRING : Tag.OPAQUE_STRING);
        if (opaque == null) {
            text(string.text());
        } else {
            flag(opaque.isUnique());
            text(opaque.form());
            text(opaque.shape());
            reference(opaque.identity());
            values(opaque.others());
        }
    }

    private void primitive(Value value) {
        if (value instanceof Num number) {
            constant(Tag.NUMBER);
            number(number.value());
        } else if (value instanceof Str string) {
            string(string);
        } else if (value instanceof Bool bool) {
            constant(bool.value() ? Tag.TRUE : Tag.FALSE);
        } else if (value instanceof BigInt big) {
            constant(Tag.BIGINT);
            bytes(big.value().toByteArray());
        } else {
            constant(value.isUndefined() ? Tag.UNDEFINED : Tag.NULL);
        }
    }

    public final void values(@Nullable Value[] values) {
        integer(values.length);
        for (Value value : values) {
            value(value);
        }
    }

    public final void values(Iterable<? extends Value> values) {
        for (Value value : values) {
            value(value);
        }
        constant(Tag.ABSENT);
    }

    /** Takes a nested piece of data together with its class, so that kinds need no tag of their own. */
    public final void item(@Nullable Traceable item) {
        if (item == null) {
            constant(Tag.ABSENT);
        } else {
            integer(1L << 32 | item.getClass().getName().hashCode());
            item.trace(this);
        }
    }

    public final void items(Iterable<? extends Traceable> items) {
        for (Traceable item : items) {
            item(item);
        }
        constant(Tag.ABSENT);
    }

    /** Takes data that was digested before. */
    final void summary(Summary summary) {
        integer(summary.high);
        integer(summary.low);
        for (Value reference : summary.references) {
            reference(reference);
        }
    }

    /** A 64-bit name for a text, which is the same in every run. */
    public static long digestOf(String text) {
        Tracer tracer = new Summary.Builder();
        tracer.text(text);
        return tracer.high;
    }
}
