package org.loopspec.js.compile;

import static org.loopspec.js.compile.Assembler.UNDEFINED;

import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.ExpressionStatement;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.Statement;
import com.oracle.js.parser.ir.Symbol;
import java.util.List;
import org.loopspec.js.Bool;
import org.loopspec.js.code.Compiled;
import org.loopspec.js.code.EvalScope;
import org.loopspec.js.code.GlobalKind;
import org.loopspec.js.code.Linkage;
import org.loopspec.js.code.Op;
import org.loopspec.js.code.Signature;
import org.loopspec.js.code.VariableKind;
import org.loopspec.js.stop.SyntaxFailure;

/** Scripts, modules and the function bodies that hosts wrap files in (ECMA-262, 16). */
final class TopLevel {
    private TopLevel() {}

    private static FunctionEmitter unit(Compilation compilation, FunctionNode tree, int length, boolean strict) {
        int end = compilation.source.text().length();
        return new FunctionEmitter(
                compilation, new Signature("", length, Signature.Role.FUNCTION, tree.isAsync(), false, strict, 0, end));
    }

    static Compiled functionBody(Compilation compilation, FunctionNode tree, List<String> parameters) {
        for (String parameter : parameters) {
            Symbol symbol = tree.getBody().getExistingSymbol(parameter);
            if (symbol != null && symbol.isBlockScoped()) {
                throw new SyntaxFailure(
                        "Identifier '" + parameter + "' has already been declared",
                        compilation.source.site("", Blocks.positionOf(tree.getBody(), parameter)));
            }
        }
        FunctionEmitter u = unit(compilation, tree, parameters.size(), tree.isStrict());

        u.reserveParameters(parameters.size());
        Functions.declareContext(u);
        Functions.parametersAndBody(u, parameters, false, tree.getBody());
        return new Compiled(u.assemble(u.signature), Linkage.NONE);
    }

    static Compiled script(Compilation compilation, FunctionNode tree) {
        FunctionEmitter u = unit(compilation, tree, 0, tree.isStrict());
        u.context = EvalScope.Context.TOP_LEVEL;
        Functions.declareContext(u);
        declareGlobals(u, Blocks.declaredIn(tree.getBody()), false);
        u.completion = u.copy(UNDEFINED);
        Statements.all(u, tree.getBody().getStatements());
        Exits.returning(u, u.completion);
        return new Compiled(u.assemble(u.signature), Linkage.NONE);
    }

    static void declareGlobals(FunctionEmitter u, List<Symbol> symbols, boolean deletable) {
        for (Symbol symbol : symbols) {
            u.emit(Op.CHECK_GLOBAL, u.constant(symbol.getName())).with(globalKind(symbol));
        }
        for (Symbol symbol : symbols) {
            u.emit(Op.DECLARE_GLOBAL, u.constant(symbol.getName()), u.constant(Bool.of(deletable)))
                    .with(globalKind(symbol));
            if (symbol.isBlockScoped()) {
                Variables.name(u, symbol.getName(), VariableKind.GLOBAL);
            }
        }
    }

    private static int globalKind(Symbol symbol) {
        if (symbol.isBlockScoped()) {
            return symbol.isConst() ? GlobalKind.CONST : GlobalKind.LET;
        }
        return symbol.isHoistableDeclaration() ? GlobalKind.FUNCTION : GlobalKind.VAR;
    }

    /** A module's code runs in two parts: when it is linked, up to a pause after its functions are made. */
    static Compiled module(Compilation compilation, FunctionNode tree) {
        FunctionEmitter u = unit(compilation, tree, 0, true);
        u.context = EvalScope.Context.TOP_LEVEL;
        ModuleEntries entries = new ModuleEntries(tree.getModule());
        Functions.declareContext(u);
        declareLinked(u, Linkage.SELF, VariableKind.CONSTANT);
        for (Symbol symbol : Blocks.declaredIn(tree.getBody())) {
            Variable variable = entries.isLinked(symbol.getName())
                    ? declareLinked(u, symbol.getName(), Blocks.kindOf(symbol))
                    : Variables.declare(u, symbol.getName(), Blocks.kindOf(symbol));
            if (symbol.isVar()) {
                Variables.initialize(u, variable, UNDEFINED);
            }
        }
        List<Statement> statements = tree.getBody().getStatements();
        int pause = 0;
        while (!(statements.get(pause) instanceof ExpressionStatement s
                && s.getExpression().isTokenType(TokenType.YIELD))) {
            pause++;
        }
        Blocks.hoistFunctions(u, statements);
        Statements.all(u, statements.subList(0, pause));
        Yields.start(u);
        Disposals.statements(u, tree.getBody(), statements.subList(pause + 1, statements.size()));
        Exits.returning(u, UNDEFINED);
        return new Compiled(u.assemble(u.signature), entries.linkage(u.captured));
    }

    private static Variable declareLinked(FunctionEmitter u, String name, VariableKind kind) {
        return u.scope.add(new Variable(name, u.compilation.number(), kind, null));
    }
}
