package org.loopspec.js.interpret;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Code;
import org.loopspec.js.code.EvalScope;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.code.SourceText;
import org.loopspec.js.compile.Compilation;
import org.loopspec.js.stop.SyntaxFailure;

/** Code that a program makes from strings: {@code eval}, and the constructors of functions (ECMA-262, 19.2.1 and 20.2.1.1). */
public final class DynamicCode {
    public static final Intrinsic EVAL = Intrinsic.of(
            "eval",
            d -> d.function("eval", 1, (vm, args) -> evaluate(vm, args.get(0), EvalScope.GLOBAL, 0, Frame.NO_VALUES)));

    private static final int MOST_CACHED = 1024;

    /** A search compiles the same text again for each schedule that reaches it. */
    private static final Map<List<?>, Code> COMPILED = new ConcurrentHashMap<>();

    private DynamicCode() {}

    static Value direct(Vm vm, Frame frame, Instruction in, Value function, Value receiver) {
        Value[] arguments = vm.elementsOf(frame.value(in.c()));
        if (!function.equals(vm.intrinsic(EVAL))) {
            return vm.call(function, receiver, arguments);
        }
        Code caller = frame.closure.code;
        return evaluate(
                vm,
                arguments.length == 0 ? Value.UNDEFINED : arguments[0],
                frame.body.evalScopes.get(in.n()),
                caller.identity,
                frame.holders(in.list()));
    }

    private static Value evaluate(Vm vm, Value argument, EvalScope visible, long caller, Value[] boxes) {
        if (!(argument instanceof Str text)) {
            return argument;
        }
        Site origin = origin(vm);
        return run(
                vm,
                List.of(origin, caller, text),
                boxes,
                () -> Compilation.compileEval(new SourceText(origin, caller, text.text()), visible, vm.engine()));
    }

    /** Declares a constructor of the functions that start with a keyword such as "async function". */
    public static void declareConstructor(Declaration d, String name, String keyword, Intrinsic prototype) {
        d.constructor(name, 1, prototype, (vm, args) -> {
                    List<String> texts = new ArrayList<>();
                    for (Value argument : args.list()) {
                        texts.add(vm.toText(argument));
                    }
                    String body = texts.isEmpty() ? "" : texts.remove(texts.size() - 1);
                    String parameters = String.join(",", texts);
                    Site origin = origin(vm);
                    Obj function = (Obj) run(
                            vm,
                            List.of(origin, keyword, parameters, body),
                            Frame.NO_VALUES,
                            () -> Compilation.compileFunction(origin, keyword, parameters, body, vm.engine()));
                    vm.trySetPrototype(function, vm.prototypeFor(args.newTarget(), prototype));
                    return function;
                })
                .callable();
    }

    private static Site origin(Vm vm) {
        Site site = vm.location();
        if (site == null) {
            throw vm.notModelled("eval or Function as a callback of the host");
        }
        return site;
    }

    private static Value run(Vm vm, List<?> key, Value[] boxes, Supplier<Code> compiler) {
        if (COMPILED.size() > MOST_CACHED) {
            COMPILED.clear();
        }
        Code code;
        try {
            code = COMPILED.computeIfAbsent(List.of(vm.engine(), key), unused -> compiler.get());
        } catch (SyntaxFailure failure) {
            String message = String.valueOf(failure.getMessage());
            vm.embedder().approximated(message, "the wording of a syntax error");
            throw vm.syntaxError(message);
        }
        vm.spend(code.source.text().length());
        Obj global = requireNonNull(vm.currentGlobal());
        return vm.call(Closure.create(vm, code, boxes, global), global);
    }
}
