package org.loopspec.js.compile;

import static org.loopspec.js.compile.Assembler.UNDEFINED;

import com.oracle.js.parser.ir.Block;
import com.oracle.js.parser.ir.CatchNode;
import com.oracle.js.parser.ir.TryNode;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Num;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.code.Op;
import org.loopspec.js.code.Signature;

/** Leaving statements early, and {@code try} (ECMA-262, 14.8 to 14.10 and 14.15). */
final class Exits {
    private static final Num NORMALLY = Num.of(-1);
    private static final Num BY_THROWING = Num.of(-2);

    private Exits() {}

    static void open(FunctionEmitter u, ExitScope enclosure) {
        u.enclosures.add(enclosure);
    }

    static void close(FunctionEmitter u) {
        u.enclosures.remove(u.enclosures.size() - 1);
    }

    static void breakTo(FunctionEmitter u, @Nullable String name) {
        for (int depth = u.enclosures.size() - 1; ; depth--) {
            ExitScope enclosure = u.enclosures.get(depth);
            if (enclosure instanceof ExitScope.Labelled labelled
                    && labelled.name().equals(name)) {
                leave(u, new ExitScope.Exit(depth, labelled.end()), UNDEFINED);
                return;
            }
            if (enclosure instanceof ExitScope.Breakable breakable && name == null) {
                leave(u, new ExitScope.Exit(depth, breakable.end()), UNDEFINED);
                return;
            }
        }
    }

    static void continueAt(FunctionEmitter u, @Nullable String name) {
        ExitScope.Exit outermost = null;
        for (int depth = u.enclosures.size() - 1; ; depth--) {
            ExitScope enclosure = u.enclosures.get(depth);
            if (enclosure instanceof ExitScope.Turn turn) {
                outermost = new ExitScope.Exit(depth, turn.next());
            }
            boolean named = enclosure instanceof ExitScope.Labelled labelled
                    && labelled.name().equals(name);
            if (outermost != null && (name == null || named)) {
                leave(u, outermost, UNDEFINED);
                return;
            }
        }
    }

    static void returning(FunctionEmitter u, int value) {
        leave(u, new ExitScope.Exit(0, null), value);
    }

    private static void leave(FunctionEmitter u, ExitScope.Exit exit, int value) {
        Label handler = u.handler;
        if (unwind(u, exit, value)) {
            u.handler = null;
            if (exit.label() != null) {
                u.jump(exit.label());
            } else if (u.signature.role() == Signature.Role.DERIVED_CONSTRUCTOR) {
                u.emit(Op.RETURN, u.compute(Op.CONSTRUCTED, value, UNDEFINED, Classes.thisBox(u)));
            } else {
                u.emit(Op.RETURN, value);
            }
        }
        u.handler = handler;
    }

    /** Closes the iterators on the way, and says whether no {@code finally} block has taken over. */
    private static boolean unwind(FunctionEmitter u, ExitScope.Exit exit, int value) {
        for (int depth = u.enclosures.size() - 1; depth >= exit.depth(); depth--) {
            ExitScope enclosure = u.enclosures.get(depth);
            if (enclosure instanceof ExitScope.Iterating iterating) {
                u.handler = iterating.outerHandler();
                iterating.cursor().close(u);
            } else if (enclosure instanceof ExitScope.Guarded guarded) {
                enterFinally(u, guarded, Num.of(guarded.delayed().size()), value);
                guarded.delayed().add(exit);
                return false;
            }
        }
        return true;
    }

    private static void enterFinally(FunctionEmitter u, ExitScope.Guarded guarded, Num reason, int value) {
        u.move(guarded.value(), value);
        u.move(guarded.reason(), u.constant(reason));
        u.jump(guarded.block());
    }

    static void tryStatement(FunctionEmitter u, TryNode statement) {
        if (statement.getFinallyBody() == null) {
            tryCatch(u, statement);
            return;
        }
        guard(u, () -> tryCatch(u, statement), () -> finallyBlock(u, statement.getFinallyBody()));
    }

    /** A {@code finally} block gives its statement a value only if it is left early. */
    private static void finallyBlock(FunctionEmitter u, Block block) {
        if (u.completion == Instruction.NONE) {
            Blocks.block(u, block);
            return;
        }
        int kept = u.copy(u.completion);
        u.move(u.completion, UNDEFINED);
        Blocks.block(u, block);
        u.move(u.completion, kept);
    }

    /** Emits code, and other code that runs however the first is left. */
    static void guard(FunctionEmitter u, Runnable body, Runnable cleanUp) {
        ExitScope.Guarded guarded = new ExitScope.Guarded(new Label(), u.temporary(), u.temporary(), new ArrayList<>());
        Label outer = u.handler;
        Label thrown = new Label();
        u.handler = thrown;
        open(u, guarded);
        body.run();
        close(u);
        u.handler = outer;
        enterFinally(u, guarded, NORMALLY, UNDEFINED);
        u.bind(thrown);
        enterFinally(u, guarded, BY_THROWING, u.compute(Op.CATCH));
        u.bind(guarded.block());
        cleanUp.run();
        for (int i = 0; i < guarded.delayed().size(); i++) {
            Label other = unlessReason(u, guarded, Num.of(i));
            leave(u, guarded.delayed().get(i), guarded.value());
            u.bind(other);
        }
        Label normally = unlessReason(u, guarded, BY_THROWING);
        u.emit(Op.RETHROW, guarded.value());
        u.bind(normally);
    }

    private static Label unlessReason(FunctionEmitter u, ExitScope.Guarded guarded, Num reason) {
        Label other = new Label();
        u.emit(Op.JUMP_ON_EQUAL, guarded.reason(), u.constant(reason)).to(other);
        return other;
    }

    private static void tryCatch(FunctionEmitter u, TryNode statement) {
        if (statement.getCatchBlocks().isEmpty()) {
            Blocks.block(u, statement.getBody());
            return;
        }
        Label outer = u.handler;
        Label thrown = new Label();
        Label end = new Label();
        u.handler = thrown;
        Blocks.block(u, statement.getBody());
        u.handler = outer;
        u.jump(end);
        u.bind(thrown);
        if (u.completion != Instruction.NONE) {
            u.move(u.completion, UNDEFINED);
        }
        Block scope = statement.getCatchBlocks().get(0);
        CatchNode clause = (CatchNode) scope.getLastStatement();
        Blocks.enter(u, scope);
        if (clause.getException() != null) {
            var parameter = clause.getDestructuringPattern();
            Destructuring.bind(
                    u, parameter == null ? clause.getException() : parameter, u.compute(Op.CATCH), null, true);
        }
        Blocks.block(u, clause.getBody());
        u.leaveScope();
        u.bind(end);
    }
}
