package org.loopspec.js.compile;

import com.oracle.js.parser.ir.Block;
import com.oracle.js.parser.ir.Statement;
import com.oracle.js.parser.ir.Symbol;
import com.oracle.js.parser.ir.VarNode;
import java.util.ArrayList;
import java.util.List;
import org.loopspec.js.code.VariableKind;

/** Blocks and their declarations (ECMA-262, 14.2 and 14.3). */
final class Blocks {
    private Blocks() {}

    static void block(FunctionEmitter u, Block block) {
        enter(u, block);
        hoistFunctions(u, block.getStatements());
        Disposals.statements(u, block, block.getStatements());
        u.leaveScope();
    }

    /** Opens the scope of a block that declares no {@code var}. */
    static void enter(FunctionEmitter u, Block block) {
        u.enterScope();
        for (Symbol symbol : declaredIn(block)) {
            Variable variable = Variables.name(u, symbol.getName(), kindOf(symbol));
            if (block.isSwitchBlock()) {
                // A case may skip a declaration, which only a box can tell.
                u.compilation.boxed.set(variable.number);
            }
            if (symbol.isHoistedBlockFunctionDeclaration()) {
                u.scope.sharedFunctions.add(variable.name);
            }
            Variables.place(u, variable);
        }
    }

    /** The offset at which a block declares a name. */
    static int positionOf(Block block, String name) {
        for (Statement statement : block.getStatements()) {
            if (statement instanceof VarNode declaration
                    && declaration.getName().getName().equals(name)) {
                return declaration.getName().getStart();
            }
        }
        return block.getStart();
    }

    /** The names that the program declares, without those that the parser adds. */
    static List<Symbol> declaredIn(Block block) {
        List<Symbol> symbols = new ArrayList<>();
        for (Symbol symbol : block.getSymbols()) {
            if (!(symbol.isThis()
                    || symbol.isSuper()
                    || symbol.isNewTarget()
                    || symbol.isArguments()
                    || symbol.isFunctionSelf())) {
                symbols.add(symbol);
            }
        }
        return symbols;
    }

    static VariableKind kindOf(Symbol symbol) {
        if (symbol.isVar() || symbol.isCatchParameter()) {
            return VariableKind.VAR;
        }
        return symbol.isConst() ? VariableKind.CONSTANT : VariableKind.LET;
    }

    /** Makes a block's functions. The parser has moved those of a function's body to its start already. */
    static void hoistFunctions(FunctionEmitter u, List<Statement> statements) {
        for (Statement statement : statements) {
            if (statement instanceof VarNode declaration && isBlockFunction(declaration)) {
                int mark = u.top;
                bind(u, declaration);
                u.top = mark;
            }
        }
    }

    private static boolean isBlockFunction(VarNode declaration) {
        return declaration.isBlockScoped() && declaration.isHoistableDeclaration();
    }

    static void declaration(FunctionEmitter u, VarNode declaration) {
        String name = declaration.getName().getName();
        if (isBlockFunction(declaration)) {
            if (u.scope.sharedFunctions.contains(name) && !u.unhoisted.contains(name)) {
                DynamicScopes.resolve(u, u.variableScope, name).store(u, Variables.load(u, name), true);
            }
        } else if (declaration.hasInit()) {
            bind(u, declaration);
        } else if (declaration.isBlockScoped() && !declaration.isDestructuring()) {
            Variables.initialize(u, name, Assembler.UNDEFINED);
        }
    }

    private static void bind(FunctionEmitter u, VarNode declaration) {
        String name = declaration.getName().getName();
        FunctionName given = FunctionName.of(name.equals("*default*") ? "default" : name);
        if (!declaration.isBlockScoped()) {
            Reference target =
                    DynamicScopes.resolve(u, declaration.isHoistableDeclaration() ? u.variableScope : u.scope, name);
            target.store(u, Expressions.named(u, declaration.getInit(), given), true);
            return;
        }
        int value = Expressions.named(u, declaration.getInit(), given);
        if (declaration.isUsing() || declaration.isAwaitUsing()) {
            Disposals.use(u, value, declaration.isAwaitUsing());
        }
        Variables.initialize(u, name, value);
    }
}
