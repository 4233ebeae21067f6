package org.loopspec.js.compile;

import com.oracle.js.parser.ir.BlockStatement;
import com.oracle.js.parser.ir.BreakNode;
import com.oracle.js.parser.ir.CaseNode;
import com.oracle.js.parser.ir.ContinueNode;
import com.oracle.js.parser.ir.ExpressionStatement;
import com.oracle.js.parser.ir.ForNode;
import com.oracle.js.parser.ir.IfNode;
import com.oracle.js.parser.ir.LabelNode;
import com.oracle.js.parser.ir.LoopNode;
import com.oracle.js.parser.ir.ReturnNode;
import com.oracle.js.parser.ir.Statement;
import com.oracle.js.parser.ir.SwitchNode;
import com.oracle.js.parser.ir.ThrowNode;
import com.oracle.js.parser.ir.TryNode;
import com.oracle.js.parser.ir.VarNode;
import com.oracle.js.parser.ir.WhileNode;
import com.oracle.js.parser.ir.WithNode;
import java.util.ArrayList;
import java.util.List;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.code.Op;

/** Statements (ECMA-262, 14). */
final class Statements {
    private Statements() {}

    static void all(FunctionEmitter u, List<Statement> statements) {
        for (Statement statement : statements) {
            int mark = u.top;
            u.compilation.descend(statement.getStart());
            if (isSeenToRun(statement)) {
                u.beginStatement(statement.getStart());
            }
            if (u.completion != Instruction.NONE && alwaysHasValue(statement)) {
                u.move(u.completion, Assembler.UNDEFINED);
            }
            compile(u, statement);
            u.compilation.ascend();
            u.top = mark;
        }
    }

    private static boolean isSeenToRun(Statement statement) {
        return statement instanceof VarNode declaration
                ? declaration.hasInit() && !declaration.isHoistableDeclaration()
                : !(statement instanceof BlockStatement);
    }

    /** Whether a statement's value is undefined, and not that of the one before, if nothing in it gives one. */
    private static boolean alwaysHasValue(Statement statement) {
        return statement instanceof IfNode
                || statement instanceof LoopNode
                || statement instanceof SwitchNode
                || statement instanceof TryNode
                || statement instanceof WithNode;
    }

    private static void compile(FunctionEmitter u, Statement statement) {
        if (statement instanceof ExpressionStatement s) {
            if (u.completion == Instruction.NONE) {
                Expressions.effect(u, s.getExpression());
            } else {
                Expressions.into(u, u.completion, s.getExpression());
            }
        } else if (statement instanceof VarNode s) {
            Blocks.declaration(u, s);
        } else if (statement instanceof ReturnNode s) {
            returnStatement(u, s);
        } else if (statement instanceof BlockStatement s) {
            Blocks.block(u, s.getBlock());
        } else if (statement instanceof IfNode s) {
            ifStatement(u, s);
        } else if (statement instanceof ForNode s) {
            Loops.forLoop(u, s);
        } else if (statement instanceof WhileNode s) {
            Loops.whileLoop(u, s);
        } else if (statement instanceof ThrowNode s) {
            u.emit(Op.THROW, Expressions.value(u, s.getExpression()));
        } else if (statement instanceof TryNode s) {
            Exits.tryStatement(u, s);
        } else if (statement instanceof BreakNode s) {
            Exits.breakTo(u, s.getLabelName());
        } else if (statement instanceof ContinueNode s) {
            Exits.continueAt(u, s.getLabelName());
        } else if (statement instanceof SwitchNode s) {
            switchStatement(u, s);
        } else if (statement instanceof LabelNode s) {
            Label end = new Label();
            Exits.open(u, new ExitScope.Labelled(s.getLabelName(), end));
            Blocks.block(u, s.getBody());
            Exits.close(u);
            u.bind(end);
        } else if (statement instanceof WithNode s) {
            DynamicScopes.withStatement(u, s);
        }
        // The empty statement and debugger do nothing.
    }

    private static void returnStatement(FunctionEmitter u, ReturnNode statement) {
        if (statement.getExpression() == null) {
            Exits.returning(u, Assembler.UNDEFINED);
            return;
        }
        int value = Expressions.value(u, statement.getExpression());
        Exits.returning(u, u.signature.async() && u.signature.generator() ? u.compute(Op.AWAIT, value) : value);
    }

    private static void ifStatement(FunctionEmitter u, IfNode statement) {
        Label otherwise = new Label();
        Expressions.branch(u, statement.getTest(), false, otherwise);
        Blocks.block(u, statement.getPass());
        if (statement.getFail() == null) {
            u.bind(otherwise);
            return;
        }
        Label end = new Label();
        u.jump(end);
        u.bind(otherwise);
        Blocks.block(u, statement.getFail());
        u.bind(end);
    }

    private static void switchStatement(FunctionEmitter u, SwitchNode statement) {
        for (CaseNode clause : statement.getCases()) {
            Blocks.hoistFunctions(u, clause.getStatements());
        }
        int subject = u.copy(Expressions.value(u, statement.getExpression()));
        Label end = new Label();
        Label unmatched = end;
        List<Label> starts = new ArrayList<>();
        for (CaseNode clause : statement.getCases()) {
            Label start = new Label();
            starts.add(start);
            if (clause.getTest() == null) {
                unmatched = start;
            } else {
                u.emit(Op.JUMP_ON_EQUAL, subject, Expressions.value(u, clause.getTest()))
                        .with(true)
                        .to(start);
                u.top = subject + 1;
            }
        }
        u.jump(unmatched);
        Exits.open(u, new ExitScope.Breakable(end));
        for (int i = 0; i < starts.size(); i++) {
            u.bind(starts.get(i));
            all(u, statement.getCases().get(i).getStatements());
        }
        Exits.close(u);
        u.bind(end);
    }
}
