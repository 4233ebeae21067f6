package org.loopspec.js.compile;

import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.ForNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.LoopNode;
import com.oracle.js.parser.ir.WhileNode;
import org.loopspec.js.code.Op;

/** Loops (ECMA-262, 14.7). The parser puts a {@code for} last in a block that has its declarations. */
final class Loops {
    private Loops() {}

    static void whileLoop(FunctionEmitter u, WhileNode loop) {
        Label end = begin(u);
        int number = u.beginLoop();
        Label head = u.here();
        if (!loop.isDoWhile()) {
            test(u, loop, end);
        }
        body(u, loop);
        CountingLoop.shorten(u, loop);
        if (loop.isDoWhile()) {
            test(u, loop, end);
        }
        u.emit(Op.LOOP).with(number).to(head);
        finish(u, end);
    }

    static void forLoop(FunctionEmitter u, ForNode loop) {
        if (loop.isForInOrOf()) {
            forEach(u, loop);
            return;
        }
        if (loop.getInit() != null) {
            Expressions.effect(u, loop.getInit());
        }
        renew(u, loop);
        Label end = begin(u);
        int number = u.beginLoop();
        Label head = u.here();
        test(u, loop, end);
        body(u, loop);
        renew(u, loop);
        if (loop.getModify() != null) {
            Expressions.effect(u, loop.getModify());
        }
        CountingLoop.shorten(u, loop);
        u.emit(Op.LOOP).with(number).to(head);
        finish(u, end);
    }

    private static void renew(FunctionEmitter u, ForNode loop) {
        if (loop.hasPerIterationScope()) {
            Variables.renew(u, true);
        }
    }

    private static void forEach(FunctionEmitter u, ForNode loop) {
        Expression source = loop.getModify().getExpression();
        int subject = u.copy(Expressions.value(u, source));
        IteratorRegisters cursor = loop.isForIn()
                ? IteratorRegisters.indexed(u, u.compute(Op.ENUMERATE, subject))
                : IteratorRegisters.open(u, subject, source, loop.isForAwaitOf());
        Label end = begin(u);
        int number = u.beginLoop();
        Label head = u.here();
        int value = cursor.step(u, end);
        if (loop.isForIn()) {
            u.emit(Op.JUMP_UNLESS, u.compute(Op.HAS_KEY, subject, value)).to(head);
        }
        cursor.guard(u);
        Variables.renew(u, false);
        if (!loop.isUsingDeclaration() && !loop.isAwaitUsingDeclaration()) {
            Destructuring.bind(u, loop.getInit(), value, null, !u.scope.variables.isEmpty());
            body(u, loop);
        } else {
            Disposals.around(u, loop.isAwaitUsingDeclaration(), () -> {
                Disposals.use(u, value, loop.isAwaitUsingDeclaration());
                Variables.initialize(u, ((IdentNode) loop.getInit()).getName(), value);
                body(u, loop);
            });
        }
        u.emit(Op.LOOP).with(number).to(head);
        cursor.endGuard(u);
        finish(u, end);
    }

    private static Label begin(FunctionEmitter u) {
        Label end = new Label();
        Exits.open(u, new ExitScope.Breakable(end));
        return end;
    }

    private static void test(FunctionEmitter u, LoopNode loop, Label end) {
        if (loop.getTest() != null) {
            Expressions.branch(u, loop.getTest(), false, end);
        }
    }

    private static void body(FunctionEmitter u, LoopNode loop) {
        Label next = new Label();
        Exits.open(u, new ExitScope.Turn(next));
        Blocks.block(u, loop.getBody());
        Exits.close(u);
        u.bind(next);
        u.position = loop.getStart();
    }

    private static void finish(FunctionEmitter u, Label end) {
        Exits.close(u);
        u.bind(end);
    }
}
