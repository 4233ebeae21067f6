package org.loopspec.js.compile;

import com.oracle.js.parser.ir.Block;
import com.oracle.js.parser.ir.Statement;
import java.util.List;
import org.loopspec.js.code.Op;

/** {@code using} and {@code await using} declarations. */
final class Disposals {
    private Disposals() {}

    /** Statements of a block, after which whatever its declarations use is disposed of. */
    static void statements(FunctionEmitter u, Block block, List<Statement> statements) {
        if (block.hasDirectUsingDeclarations() || block.hasDirectAwaitUsingDeclarations()) {
            around(u, block.hasDirectAwaitUsingDeclarations(), () -> Statements.all(u, statements));
        } else {
            Statements.all(u, statements);
        }
    }

    static void around(FunctionEmitter u, boolean awaits, Runnable body) {
        int outer = u.resources;
        int resources = u.emit(Op.NEW_RESOURCES).into(u.temporary()).target;
        u.resources = resources;
        Exits.guard(u, () -> reportingErrors(u, resources, body), () -> dispose(u, resources, awaits));
        u.resources = outer;
    }

    static void use(FunctionEmitter u, int value, boolean awaits) {
        u.emit(Op.USE, u.resources, value).with(awaits);
    }

    /** What the code throws is kept by the resources, which throw it once they are all disposed of. */
    private static void reportingErrors(FunctionEmitter u, int resources, Runnable code) {
        Label outer = u.handler;
        Label thrown = new Label();
        Label end = new Label();
        u.handler = thrown;
        code.run();
        u.handler = outer;
        u.jump(end);
        u.bind(thrown);
        u.emit(Op.SUPPRESS, resources, u.compute(Op.CATCH));
        u.bind(end);
    }

    private static void dispose(FunctionEmitter u, int resources, boolean awaits) {
        Label head = u.here();
        int pending = u.compute(Op.DISPOSE, resources);
        if (awaits) {
            Label end = new Label();
            u.emit(Op.JUMP_ON_EQUAL, pending, resources).with(true).to(end);
            reportingErrors(u, resources, () -> u.compute(Op.AWAIT, pending));
            u.jump(head);
            u.bind(end);
        }
    }
}
