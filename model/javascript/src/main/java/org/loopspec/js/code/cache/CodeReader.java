package org.loopspec.js.code.cache;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.BigInt;
import org.loopspec.js.Num;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.code.Body;
import org.loopspec.js.code.Code;
import org.loopspec.js.code.Compiled;
import org.loopspec.js.code.EvalScope;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.code.Linkage;
import org.loopspec.js.code.Op;
import org.loopspec.js.code.QuotedExpression;
import org.loopspec.js.code.Signature;
import org.loopspec.js.code.SourceText;
import org.loopspec.js.code.VariableKind;
import org.loopspec.js.embedding.ModuleRequest;
import org.loopspec.js.operations.Operator;

/** Reads what {@link CodeWriter} wrote. A function's body is read when it is first called. */
@SuppressWarnings("EnumOrdinal") // Only the build that wrote a file reads it.
final class CodeReader {
    private static final Op[] OPS = Op.values();
    private static final Operator[] OPERATORS = Operator.values();
    private static final Signature.Role[] ROLES = Signature.Role.values();
    private static final CodeWriter.Tag[] TAGS = CodeWriter.Tag.values();
    private static final int[] NO_OPERANDS = {};

    private final SourceText source;
    private final byte[] bytes;
    private int position;

    /** The texts of an instruction's subject, which are read only if an error needs them. */
    private record StoredSubject(CodeReader file, int position) implements QuotedExpression {
        @Override
        public String text() {
            return file.at(position).text();
        }

        @Override
        public @Nullable String callee() {
            CodeReader reader = file.at(position);
            reader.skipText();
            return reader.textOrNull();
        }
    }

    private CodeReader(SourceText source, byte[] bytes, int position) {
        this.source = source;
        this.bytes = bytes;
        this.position = position;
    }

    static Compiled read(SourceText source, byte[] bytes) {
        CodeReader reader = new CodeReader(source, bytes, 0);
        Linkage linkage = reader.linkage();
        return new Compiled(reader.code(), linkage);
    }

    private CodeReader at(int start) {
        return new CodeReader(source, bytes, start);
    }

    private Linkage linkage() {
        return new Linkage(
                list(() -> new Linkage.Request(new ModuleRequest(text(), map(this::text)), number())),
                list(this::entry),
                map(this::text),
                list(this::entry),
                list(this::number),
                list(this::text));
    }

    private Linkage.Entry entry() {
        return new Linkage.Entry(text(), number(), textOrNull());
    }

    private Code code() {
        int ordinal = number();
        Signature signature =
                new Signature(text(), number(), ROLES[number()], flag(), flag(), flag(), number(), number());
        int length = fixed(Integer.BYTES).getInt();
        int start = position;
        position += length;
        return new Code(source, ordinal, signature, () -> at(start).body());
    }

    private Body body() {
        Instruction[] instructions = new Instruction[number()];
        for (int i = 0; i < instructions.length; i++) {
            instructions[i] = instruction();
        }
        Value[] constants = new Value[number()];
        for (int i = 0; i < constants.length; i++) {
            constants[i] = constant();
        }
        return new Body(instructions, constants, list(this::code), list(this::evalScope), number(), number());
    }

    private Instruction instruction() {
        Op op = OPS[number()];
        return new Instruction(
                op,
                number(),
                number(),
                number(),
                number(),
                operands(),
                number(),
                operator(),
                subject(),
                number(),
                number(),
                number(),
                number(),
                Instruction.cacheFor(op));
    }

    private int[] operands() {
        int count = number();
        int[] operands = count == 0 ? NO_OPERANDS : new int[count];
        for (int i = 0; i < count; i++) {
            operands[i] = number();
        }
        return operands;
    }

    private @Nullable Operator operator() {
        int ordinal = number();
        return ordinal < 0 ? null : OPERATORS[ordinal];
    }

    private @Nullable QuotedExpression subject() {
        if (!flag()) {
            return null;
        }
        QuotedExpression subject = new StoredSubject(this, position);
        skipText();
        skipText();
        return subject;
    }

    private Value constant() {
        return switch (TAGS[number()]) {
            case UNDEFINED -> Value.UNDEFINED;
            case NULL -> Value.NULL;
            case FALSE -> Value.FALSE;
            case TRUE -> Value.TRUE;
            case NUMBER -> Num.of(fixed(Double.BYTES).getDouble());
            case STRING -> Str.interned(text());
            case BIGINT -> BigInt.of(new BigInteger(text()));
            case HIDDEN_SYMBOL -> Symbol.hidden(text());
        };
    }

    private EvalScope evalScope() {
        return new EvalScope(
                list(() -> new EvalScope.Level(map(() -> VariableKind.values()[number()]), flag())),
                number(),
                flag(),
                EvalScope.Context.values()[number()]);
    }

    private <T> Map<String, T> map(Supplier<T> value) {
        Map<String, T> map = new LinkedHashMap<>();
        for (int left = number(); left > 0; left--) {
            map.put(text(), value.get());
        }
        return map;
    }

    private <T> List<T> list(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            items.add(item.get());
        }
        return items;
    }

    private String text() {
        return requireNonNull(textOrNull());
    }

    private @Nullable String textOrNull() {
        int length = number();
        if (length < 0) {
            return null;
        }
        char[] units = new char[length];
        int count = 0;
        for (int end = position + length; position < end; ) {
            units[count++] = (char) unsigned();
        }
        return new String(units, 0, count);
    }

    private void skipText() {
        int length = number();
        position += Math.max(0, length);
    }

    private boolean flag() {
        return number() != 0;
    }

    private int number() {
        int folded = unsigned();
        return folded >>> 1 ^ -(folded & 1);
    }

    private int unsigned() {
        int number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = bytes[position++];
            number |= (next & 0x7F) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }

    private ByteBuffer fixed(int length) {
        position += length;
        return ByteBuffer.wrap(bytes, position - length, length);
    }
}
