package org.loopspec.js.compile;

import static java.util.Objects.requireNonNull;

import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.Symbol;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.loopspec.js.code.Code;
import org.loopspec.js.code.EvalScope;
import org.loopspec.js.code.Op;
import org.loopspec.js.code.Signature;
import org.loopspec.js.code.VariableKind;
import org.loopspec.js.stop.SyntaxFailure;

/** Both ends of {@code eval} (ECMA-262, 19.2.1): the call, which hands over all that it can see, and the code that it runs. */
final class Evals {
    private static final String HOME = "%home";
    private static final String FIELDS = "%fields";

    private Evals() {}

    static int call(FunctionEmitter u, int function, int receiver, int arguments) {
        List<Scope> scopes = new ArrayList<>();
        for (Scope scope = u.scope; scope != null; scope = scope.parent) {
            scopes.add(0, scope);
        }
        FunctionEmitter method = u.method();
        u.compilation.evaluating.set(u.ordinal);
        List<EvalScope.Level> levels = new ArrayList<>();
        List<Integer> boxes = new ArrayList<>();
        for (Scope scope : scopes) {
            levels.add(level(u, scope.variables, scope.continuesParent, boxes));
        }
        Map<String, Variable> unnamed = new LinkedHashMap<>();
        if (method.home != null) {
            unnamed.put(HOME, method.home);
        }
        if (method.fields != null) {
            unnamed.put(FIELDS, method.fields);
        }
        levels.add(level(u, unnamed, false, boxes));
        EvalScope visible = new EvalScope(levels, scopes.indexOf(u.variableScope), u.strict, method.context);
        return u.emit(Op.EVAL, function, receiver, arguments)
                .with(u.adopt(visible))
                .list(boxes.stream().mapToInt(box -> box).toArray())
                .result();
    }

    private static EvalScope.Level level(
            FunctionEmitter u, Map<String, Variable> variables, boolean continuesOuter, List<Integer> boxes) {
        Map<String, VariableKind> bindings = new LinkedHashMap<>();
        variables.forEach((name, variable) -> {
            bindings.put(name, variable.kind);
            if (variable.kind != VariableKind.GLOBAL) {
                u.compilation.used.set(variable.number);
                u.compilation.boxed.set(variable.number);
                boxes.add(u.holder(variable));
            }
        });
        return new EvalScope.Level(bindings, continuesOuter);
    }

    /** The code of an {@code eval}, which captures all the boxes that its call hands over. */
    static Code code(Compilation compilation, FunctionNode tree, EvalScope visible) {
        FunctionEmitter u = new FunctionEmitter(
                compilation,
                new Signature(
                        "eval",
                        0,
                        Signature.Role.ARROW,
                        false,
                        false,
                        tree.isStrict() || visible.strict(),
                        0,
                        compilation.source.text().length()));
        u.context = visible.context();
        restore(u, visible);
        u.enterScope();
        if (u.strict) {
            u.variableScope = u.scope;
        }
        List<Symbol> shared = new ArrayList<>();
        for (Symbol symbol : tree.getBody().getSymbols()) {
            if (symbol.isThis() || symbol.isSuper() || symbol.isNewTarget()) {
                continue;
            }
            if (symbol.isVar() && !u.strict) {
                shared.add(symbol);
                continue;
            }
            Variable variable = Variables.declare(u, symbol.getName(), Blocks.kindOf(symbol));
            if (symbol.isVar()) {
                Variables.initialize(u, variable, Assembler.UNDEFINED);
            }
        }
        declareOutside(u, shared);
        u.completion = u.copy(Assembler.UNDEFINED);
        Statements.all(u, tree.getBody().getStatements());
        Exits.returning(u, u.completion);
        return u.assemble(u.signature);
    }

    private static void restore(FunctionEmitter u, EvalScope visible) {
        if (visible.levels().isEmpty()) {
            Functions.declareContext(u);
        }
        for (int i = 0; i < visible.levels().size(); i++) {
            EvalScope.Level level = visible.levels().get(i);
            u.enterScope();
            u.scope.continuesParent = level.continuesOuter();
            level.bindings().forEach((name, kind) -> {
                Variable variable = u.scope.add(new Variable(name, u.compilation.number(), kind, null));
                if (kind != VariableKind.GLOBAL) {
                    u.holder(variable);
                }
            });
            if (i == visible.variableLevel()) {
                u.variableScope = u.scope;
            }
        }
        u.home = u.scope.variables.get(HOME);
        u.fields = u.scope.variables.get(FIELDS);
    }

    /** Sloppy code declares its variables in the function that calls {@code eval}, or else globally. */
    private static void declareOutside(FunctionEmitter u, List<Symbol> symbols) {
        for (Symbol symbol : symbols) {
            if (clashes(u, symbol.getName())) {
                if (!symbol.isHoistedBlockFunctionDeclaration()) {
                    throw new SyntaxFailure(
                            "Identifier '" + symbol.getName() + "' has already been declared",
                            u.compilation.source.site("", 0));
                }
                u.unhoisted.add(symbol.getName());
            }
        }
        symbols.removeIf(symbol -> u.unhoisted.contains(symbol.getName()));
        Scope scope = u.variableScope;
        Variable object = scope.variables.get(DynamicScopes.EVAL_VARIABLES);
        if (object == null) {
            TopLevel.declareGlobals(u, symbols, true);
            return;
        }
        for (Symbol symbol : symbols) {
            String name = symbol.getName();
            if (!scope.variables.containsKey(name)
                    && !(scope.continuesParent
                            && requireNonNull(scope.parent).variables.containsKey(name))) {
                u.emit(Op.DECLARE_BINDING, Variables.load(u, object), u.constant(name));
            }
        }
    }

    private static boolean clashes(FunctionEmitter u, String name) {
        for (Scope scope = u.scope; scope != null && !scope.equals(u.variableScope.parent); scope = scope.parent) {
            Variable variable = scope.variables.get(name);
            if (variable != null && variable.kind != VariableKind.VAR) {
                return true;
            }
        }
        return false;
    }
}
