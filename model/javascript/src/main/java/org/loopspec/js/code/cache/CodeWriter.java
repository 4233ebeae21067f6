package org.loopspec.js.code.cache;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.BigInt;
import org.loopspec.js.Bool;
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
import org.loopspec.js.code.QuotedExpression;
import org.loopspec.js.code.Signature;

/** Writes compiled code as {@link CodeReader} reads it. A body is preceded by its length, so that it can be skipped. */
@SuppressWarnings("EnumOrdinal") // Only the build that wrote a file reads it.
final class CodeWriter {
    /** The types of constants. */
    enum Tag {
        UNDEFINED,
        NULL,
        FALSE,
        TRUE,
        NUMBER,
        STRING,
        BIGINT,
        HIDDEN_SYMBOL
    }

    private ByteBuffer out = ByteBuffer.allocate(1 << 16);

    private CodeWriter() {}

    static byte[] write(Compiled compiled) {
        CodeWriter writer = new CodeWriter();
        writer.linkage(compiled.linkage());
        writer.code(compiled.code());
        return Arrays.copyOf(writer.out.array(), writer.out.position());
    }

    private void linkage(Linkage linkage) {
        list(linkage.requests(), request -> {
            text(request.module().specifier());
            texts(request.module().attributes());
            number(request.position());
        });
        list(linkage.imports(), this::entry);
        texts(linkage.locals());
        list(linkage.reexports(), this::entry);
        list(linkage.stars(), this::number);
        list(linkage.captured(), this::text);
    }

    private void entry(Linkage.Entry entry) {
        text(entry.name());
        number(entry.request());
        text(entry.imported());
    }

    private void code(Code code) {
        Signature signature = code.signature;
        number(code.ordinal);
        text(signature.name());
        number(signature.length());
        number(signature.role().ordinal());
        flag(signature.async());
        flag(signature.generator());
        flag(signature.strict());
        number(signature.start());
        number(signature.end());
        int header = room(Integer.BYTES).position();
        out.putInt(0);
        body(code.body());
        out.putInt(header, out.position() - header - Integer.BYTES);
    }

    private void body(Body body) {
        number(body.instructions.length);
        for (Instruction instruction : body.instructions) {
            instruction(instruction);
        }
        number(body.constants.length);
        for (Value constant : body.constants) {
            constant(constant);
        }
        list(body.functions, this::code);
        list(body.evalScopes, this::evalScope);
        number(body.registers);
        number(body.parameters);
    }

    private void instruction(Instruction in) {
        number(in.op().ordinal());
        number(in.target());
        number(in.a());
        number(in.b());
        number(in.c());
        number(in.list().length);
        for (int operand : in.list()) {
            number(operand);
        }
        number(in.n());
        number(in.operator() == null ? -1 : in.operator().ordinal());
        QuotedExpression subject = in.subject();
        flag(subject != null);
        if (subject != null) {
            text(subject.text());
            text(subject.callee());
        }
        number(in.jump());
        number(in.handler());
        number(in.position());
        number(in.statement());
    }

    private void constant(Value value) {
        if (value instanceof Str string) {
            tag(Tag.STRING);
            text(string.text());
        } else if (value instanceof Num number) {
            tag(Tag.NUMBER);
            room(Double.BYTES).putDouble(number.value());
        } else if (value instanceof BigInt big) {
            tag(Tag.BIGINT);
            text(big.toString());
        } else if (value instanceof Symbol symbol) {
            tag(Tag.HIDDEN_SYMBOL);
            text(symbol.description());
        } else if (value instanceof Bool truth) {
            tag(truth.value() ? Tag.TRUE : Tag.FALSE);
        } else {
            tag(value.isUndefined() ? Tag.UNDEFINED : Tag.NULL);
        }
    }

    private void evalScope(EvalScope scope) {
        list(scope.levels(), level -> {
            list(level.bindings().entrySet(), binding -> {
                text(binding.getKey());
                number(binding.getValue().ordinal());
            });
            flag(level.continuesOuter());
        });
        number(scope.variableLevel());
        flag(scope.strict());
        number(scope.context().ordinal());
    }

    private void texts(Map<String, String> texts) {
        list(texts.entrySet(), entry -> {
            text(entry.getKey());
            text(entry.getValue());
        });
    }

    private <T> void list(Collection<T> items, Consumer<T> writer) {
        number(items.size());
        items.forEach(writer);
    }

    /** Its length in bytes, or -1 for null, and then each code unit as a number. */
    private void text(@Nullable String text) {
        int bytes = text == null ? -1 : 0;
        for (int i = 0; text != null && i < text.length(); i++) {
            int unit = text.charAt(i);
            bytes += unit < 1 << 7 ? 1 : unit < 1 << 14 ? 2 : 3;
        }
        number(bytes);
        for (int i = 0; text != null && i < text.length(); i++) {
            unsigned(text.charAt(i));
        }
    }

    private void tag(Tag tag) {
        number(tag.ordinal());
    }

    private void flag(boolean flag) {
        number(flag ? 1 : 0);
    }

    /** The sign goes in the lowest bit, so that small negative numbers are short too. */
    private void number(int number) {
        unsigned(number << 1 ^ number >> 31);
    }

    /** Seven bits to a byte, lowest first. */
    private void unsigned(int number) {
        room(5);
        int rest = number;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            out.put((byte) (rest | 0x80));
        }
        out.put((byte) rest);
    }

    private ByteBuffer room(int bytes) {
        if (out.remaining() < bytes) {
            out = ByteBuffer.allocate(out.capacity() * 2).put(out.flip());
        }
        return out;
    }
}
