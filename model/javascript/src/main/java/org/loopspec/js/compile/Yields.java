package org.loopspec.js.compile;

import static org.loopspec.js.compile.Assembler.UNDEFINED;

import com.oracle.js.parser.ir.Expression;
import org.loopspec.js.Str;
import org.loopspec.js.code.Op;

/** {@code yield} and {@code yield*} (ECMA-262, 15.5.5 and 27.6.3.8). */
final class Yields {
    private Yields() {}

    /** The pause before the first statement of a generator or a module. */
    static void start(FunctionEmitter u) {
        int mark = u.top;
        suspend(u, UNDEFINED, false);
        u.top = mark;
    }

    static int plain(FunctionEmitter u, int value) {
        return u.signature.async() ? suspend(u, u.compute(Op.AWAIT, value), true) : suspend(u, value, false);
    }

    private static int suspend(FunctionEmitter u, int value, boolean awaitsReturn) {
        Label returned = new Label();
        Label resumed = new Label();
        int received = u.temporary();
        u.emit(Op.YIELD, value).to(returned).into(received);
        u.jump(resumed);
        u.bind(returned);
        Exits.returning(u, awaitsReturn ? u.compute(Op.AWAIT, received) : received);
        u.bind(resumed);
        return received;
    }

    static int delegate(FunctionEmitter u, Expression source) {
        boolean async = u.signature.async();
        IteratorRegisters cursor = IteratorRegisters.openIterator(u, Expressions.value(u, source), source, async);
        int received = u.copy(UNDEFINED);
        int result = u.temporary();
        Label outer = u.handler;
        Label thrown = new Label();
        Label returned = new Label();
        Label end = new Label();

        Label next = u.here();
        u.move(result, cursor.invoke(u, cursor.next(), received));
        Label examine = u.here();
        u.emit(Op.JUMP_IF, property(u, result, Str.DONE)).to(end);
        Label pass = u.here();
        int passed = async ? property(u, result, Str.VALUE) : result;
        u.handler = thrown;
        if (async && u.compilation.engine.delegationAwaitsValues()) {
            passed = u.compute(Op.AWAIT, passed);
        }
        u.emit(Op.YIELD, passed).with(!async).to(returned).into(received);
        u.jump(next);

        u.bind(returned);
        if (async) {
            u.emit(Op.AWAIT, received).into(received);
        }
        u.handler = outer;
        passReturn(u, cursor, received, result, pass);

        u.bind(thrown);
        passThrow(u, cursor, result, examine);

        u.bind(end);
        return property(u, result, Str.VALUE);
    }

    private static void passReturn(FunctionEmitter u, IteratorRegisters cursor, int received, int result, Label pass) {
        Label missing = new Label();
        u.move(result, cursor.invoke(u, cursor.method(u, "return", missing), received));
        u.emit(Op.JUMP_UNLESS, property(u, result, Str.DONE)).to(pass);
        Exits.returning(u, property(u, result, Str.VALUE));
        u.bind(missing);
        boolean awaits = cursor.async() && u.compilation.engine.delegationAwaitsUnhandledReturn();
        Exits.returning(u, awaits ? u.compute(Op.AWAIT, received) : received);
    }

    private static void passThrow(FunctionEmitter u, IteratorRegisters cursor, int result, Label examine) {
        Label missing = new Label();
        int exception = u.compute(Op.CATCH);
        u.move(result, cursor.invoke(u, cursor.method(u, "throw", missing), exception));
        u.jump(examine);
        u.bind(missing);
        cursor.close(u);
        u.emit(Op.TYPE_ERROR, u.constant("The iterator does not provide a 'throw' method"));
    }

    private static int property(FunctionEmitter u, int result, Str key) {
        return u.compute(Op.GET, result, u.constant(key));
    }
}
