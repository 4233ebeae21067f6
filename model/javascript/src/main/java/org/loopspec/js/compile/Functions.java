package org.loopspec.js.compile;

import static org.loopspec.js.compile.Assembler.UNDEFINED;

import com.oracle.js.parser.Token;
import com.oracle.js.parser.ir.Block;
import com.oracle.js.parser.ir.BlockStatement;
import com.oracle.js.parser.ir.ClassNode;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.Statement;
import com.oracle.js.parser.ir.Symbol;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.code.Op;
import org.loopspec.js.code.Signature;
import org.loopspec.js.code.VariableKind;

/** Functions, and the standard's FunctionDeclarationInstantiation (ECMA-262, 10.2.11). */
final class Functions {
    private Functions() {}

    static int closure(FunctionEmitter outer, FunctionNode node, FunctionName name, @Nullable Variable home) {
        Signature.Role role = node.isArrow() ? Signature.Role.ARROW : Signature.Role.FUNCTION;
        long last = Token.withDelimiter(node.getLastToken());
        FunctionEmitter u = new FunctionEmitter(
                outer,
                new Signature(
                        name.text(),
                        node.getLength(),
                        home == null ? role : Signature.Role.METHOD,
                        node.isAsync(),
                        node.isGenerator(),
                        node.isStrict() || outer.strict,
                        Token.descPosition(Token.withDelimiter(node.getFirstToken())),
                        Token.descPosition(last) + Token.descLength(last)));
        u.reserveParameters(node.getNumOfParams());
        u.home = home;
        if (node.isNamedFunctionExpression() && !node.equals(outer.compilation.unbound)) {
            provide(u, Variables.name(u, node.getName(), VariableKind.FUNCTION_NAME), Op.CALLEE);
            u.enterScope();
        }
        compile(u, node);
        return outer.closure(u, name);
    }

    static int constructor(
            FunctionEmitter outer, ClassNode owner, FunctionName name, Variable home, @Nullable Variable fields) {
        FunctionNode node = (FunctionNode) owner.getConstructor().getValue();
        Signature.Role role =
                owner.getClassHeritage() == null ? Signature.Role.BASE_CONSTRUCTOR : Signature.Role.DERIVED_CONSTRUCTOR;
        int start = owner.getStartWithoutParens();
        int end = owner.getFinishWithoutParens();
        FunctionEmitter u = new FunctionEmitter(
                outer, new Signature(name.text(), node.getLength(), role, false, false, true, start, end));
        u.reserveParameters(node.getNumOfParams());
        u.home = home;
        u.fields = fields;
        compile(u, node);
        return outer.closure(u, name);
    }

    private static void compile(FunctionEmitter u, FunctionNode node) {

        if (!node.isArrow()) {
            declareContext(u);
        }
        if (u.signature.role() == Signature.Role.BASE_CONSTRUCTOR && u.fields != null) {
            Classes.addFields(u, Variables.load(u, Variables.THIS));
        }
        Block block = node.getBody();
        if (block.isParameterBlock()) {
            patternsAndBody(u, block);
            return;
        }
        List<String> names = new ArrayList<>();
        boolean rest = false;
        for (IdentNode parameter : node.getParameters()) {
            names.add(parameter.getName());
            rest = parameter.isRestParameter();
        }
        parametersAndBody(u, names, rest, block);
    }

    /** Declares what arrow functions take from the function around them, but for {@code arguments}. */
    static void declareContext(FunctionEmitter u) {
        Variable receiver = Variables.name(u, Variables.THIS, VariableKind.CONSTANT);
        if (u.signature.role() == Signature.Role.DERIVED_CONSTRUCTOR) {
            Variables.place(u, receiver);
        } else {
            provide(u, receiver, Op.RECEIVER);
        }
        provide(u, Variables.name(u, Variables.NEW_TARGET, VariableKind.CONSTANT), Op.NEW_TARGET);
        provide(u, Variables.name(u, Variables.CALLEE, VariableKind.CONSTANT), Op.CALLEE);
    }

    /** Gives a variable what an instruction reads from the frame, if anything uses it. */
    private static void provide(FunctionEmitter u, Variable variable, Op op) {
        if (Variables.isUsed(u, variable)) {
            Variables.place(u, variable);
            Variables.initialize(u, variable, u.emit(op).with(u.strict).result());
            u.top = variable.register + 1;
        }
        variable.initialized = true;
    }

    static int argument(FunctionEmitter u, int position, boolean rest) {
        return rest ? u.emit(Op.REST).with(position).result() : u.compute(Op.MOVE, position);
    }

    /** A function whose parameters are mere names, and so share a scope with its variables. */
    static void parametersAndBody(FunctionEmitter u, List<String> names, boolean rest, Block body) {
        Variable[] parameters = new Variable[names.size()];
        for (int i = 0; i < parameters.length; i++) {
            parameters[i] = Variables.name(u, names.get(i), VariableKind.VAR);
            boolean isRest = rest && i == parameters.length - 1;
            if (isRest || Variables.isBoxed(u, parameters[i])) {
                Variables.initialize(u, Variables.place(u, parameters[i]), isRest ? argument(u, i, true) : i);
                u.top = parameters[i].register + 1;
            } else {
                parameters[i].register = i;
                parameters[i].initialized = true;
            }
        }
        declareArguments(u, u.strict || rest ? null : parameters);
        body(u, body, true);
    }

    /** A function with defaults or patterns, which the parser has turned into declarations before the body. */
    private static void patternsAndBody(FunctionEmitter u, Block block) {
        declareArguments(u, null);
        u.variableScope = u.scope;
        DynamicScopes.admitEval(u);
        for (Symbol symbol : Blocks.declaredIn(block)) {
            Variables.declare(u, symbol.getName(), VariableKind.LET);
        }
        List<Statement> statements = block.getStatements();
        Statements.all(u, statements.subList(0, statements.size() - 1));
        body(u, ((BlockStatement) block.getLastStatement()).getBlock(), false);
    }

    /** Declares {@code arguments}, whose elements may be mapped to parameters. */
    private static void declareArguments(FunctionEmitter u, Variable @Nullable [] mapped) {
        if (u.signature.role() == Signature.Role.ARROW || u.scope.variables.containsKey(Variables.ARGUMENTS)) {
            return;
        }
        Variable arguments = Variables.name(u, Variables.ARGUMENTS, VariableKind.LET);
        int[] boxes = new int[mapped == null ? 0 : mapped.length];
        for (int i = 0; mapped != null && i < boxes.length; i++) {
            u.compilation.boxIfUsed(mapped[i], arguments);
            boxes[i] = mapped[i].register;
        }
        if (Variables.isUsed(u, arguments)) {
            Variables.place(u, arguments);
            Variables.initialize(
                    u,
                    arguments,
                    u.emit(Op.ARGUMENTS).with(mapped != null).list(boxes).result());
        }
    }

    private static void body(FunctionEmitter u, Block body, boolean sharesVariables) {
        Scope parameters = u.scope;
        u.enterScope();
        u.variableScope = u.scope;
        u.scope.continuesParent = sharesVariables;
        DynamicScopes.admitEval(u);
        for (Symbol symbol : Blocks.declaredIn(body)) {
            Variable parameter = symbol.isVar() ? parameters.variables.get(symbol.getName()) : null;
            if (parameter == null || !sharesVariables) {
                Variable variable = Variables.declare(u, symbol.getName(), Blocks.kindOf(symbol));
                if (symbol.isVar()) {
                    Variables.initialize(u, variable, parameter == null ? UNDEFINED : Variables.load(u, parameter));
                }
            }
        }
        if (u.signature.generator()) {
            Yields.start(u);
        }
        Disposals.statements(u, body, body.getStatements());
        u.position = Math.max(u.signature.start(), u.signature.end() - 1);
        if (u.signature.async() && u.signature.generator() && u.compilation.engine.generatorEndAwaits()) {
            u.compute(Op.AWAIT, UNDEFINED);
        }
        Exits.returning(u, UNDEFINED);
    }
}
