package org.loopspec.js.compile;

import com.oracle.js.parser.ir.Expression;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Num;
import org.loopspec.js.Str;
import org.loopspec.js.code.Op;

/** The registers of an iterator that is in use, as {@link Op#STEP} describes them. */
record IteratorRegisters(int iterator, int next, boolean async) {
    /** Begins to iterate, over a plain array without an iterator object. */
    static IteratorRegisters open(FunctionEmitter u, int iterable, @Nullable Expression source, boolean async) {
        if (async) {
            return openIterator(u, iterable, source, true);
        }
        IteratorRegisters cursor = indexed(u, iterable);
        Label ready = new Label();
        u.emit(Op.JUMP_IF_INDEXED, iterable).to(ready);
        cursor.start(u, iterable, source);
        u.bind(ready);
        return cursor;
    }

    static IteratorRegisters indexed(FunctionEmitter u, int array) {
        return new IteratorRegisters(u.copy(array), u.copy(u.constant(Num.of(0))), false);
    }

    static IteratorRegisters openIterator(FunctionEmitter u, int iterable, @Nullable Expression source, boolean async) {
        IteratorRegisters cursor = new IteratorRegisters(u.temporary(), u.temporary(), async);
        cursor.start(u, iterable, source);
        return cursor;
    }

    private void start(FunctionEmitter u, int iterable, @Nullable Expression source) {
        u.emit(Op.ITERATOR, iterable).with(async).about(source).into(iterator);
        u.emit(Op.NEXT_METHOD, iterator).into(next);
    }

    /** The next value, or a jump at the end. */
    int step(FunctionEmitter u, Label done) {
        if (!async) {
            return u.emit(Op.STEP, iterator, next).to(done).into(u.temporary()).target;
        }
        int result = invoke(u, next);
        u.emit(Op.JUMP_IF, u.compute(Op.GET, result, u.constant(Str.DONE))).to(done);
        return u.compute(Op.GET, result, u.constant(Str.VALUE));
    }

    /** Calls one of the iterator's methods, and gives the iterator result. */
    int invoke(FunctionEmitter u, int method, int... arguments) {
        int result = u.emit(Op.CALL, method, iterator).list(arguments).result();
        if (async) {
            result = u.compute(Op.AWAIT, result);
        }
        u.emit(Op.REQUIRE_RESULT, result);
        return result;
    }

    /** One of the iterator's methods, or a jump if it has none. */
    int method(FunctionEmitter u, String name, Label missing) {
        int method = u.compute(Op.GET_METHOD, iterator, u.constant(name));
        u.emit(Op.JUMP_IF_NULLISH, method).to(missing);
        return method;
    }

    void close(FunctionEmitter u) {
        if (async) {
            Label closed = new Label();
            invoke(u, method(u, "return", closed));
            u.bind(closed);
        } else {
            u.emit(Op.CLOSE, iterator, next);
        }
    }

    /** Begins code that closes the iterator if it is left early. */
    void guard(FunctionEmitter u) {
        Exits.open(u, new ExitScope.Iterating(this, u.handler));
        u.handler = new Label();
    }

    /** Ends that code. Control must not reach this point. */
    void endGuard(FunctionEmitter u) {
        ExitScope.Iterating iterating = (ExitScope.Iterating) u.enclosures.get(u.enclosures.size() - 1);
        Exits.close(u);
        u.bind(Objects.requireNonNull(u.handler));
        Label closed = new Label();
        int exception = u.compute(Op.CATCH);
        u.handler = closed;
        close(u);
        u.handler = iterating.outerHandler();
        u.bind(closed);
        u.emit(Op.RETHROW, exception);
    }
}
