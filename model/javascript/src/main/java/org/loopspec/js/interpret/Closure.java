package org.loopspec.js.interpret;

import java.util.Arrays;
import java.util.stream.Stream;
import org.loopspec.js.Callable;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Lookup;
import org.loopspec.js.Obj;
import org.loopspec.js.ObjectTemplate;
import org.loopspec.js.Property;
import org.loopspec.js.Site;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Code;
import org.loopspec.js.code.Signature;

/** The slots of a function of the program: its code, the boxes and values that it has captured, and its global object. */
public final class Closure implements Callable {
    /** The key of the name of the function that made an object, if the object's prototype does not lead to it. */
    public static final Symbol MAKER = Symbol.hidden("maker");

    final Code code;
    final Value[] captured;
    final Obj global;

    private Closure(Code code, Value[] captured, Obj global) {
        this.code = code;
        this.captured = captured;
        this.global = global;
    }

    /** A function object. It takes over the array. */
    public static Obj create(Vm vm, Code code, Value[] captured, Obj global) {
        return create(vm, new Closure(code, captured, global), code.template(vm.engine()));
    }

    /** A function object with a name that was computed. */
    static Obj create(Vm vm, Code code, Value[] captured, Obj global, String name) {
        return create(vm, new Closure(code, captured, global), code.template(vm.engine(), name));
    }

    private static Obj create(Vm vm, Closure slots, ObjectTemplate template) {
        Signature signature = slots.code.signature;
        Obj function = vm.create(vm.intrinsic(prototypeOf(signature)), slots, template);
        if (signature.generator()) {
            Obj prototype = vm.newObject(signature.async() ? AsyncGenerator.PROTOTYPE : Generator.PROTOTYPE, null);
            Lookup.tryAddPlainly(vm, function, Str.PROTOTYPE, prototype, Property.WRITABLE);
        } else if (signature.isPlain()) {
            Obj prototype = vm.newObject();
            Lookup.tryAddPlainly(vm, prototype, Str.CONSTRUCTOR, function, Property.METHOD);
            Lookup.tryAddPlainly(vm, function, Str.PROTOTYPE, prototype, Property.WRITABLE);
        }
        return function;
    }

    private static Intrinsic prototypeOf(Signature signature) {
        if (signature.generator()) {
            return signature.async() ? AsyncGenerator.FAMILY.prototype() : Generator.FAMILY.prototype();
        }
        return signature.async() ? AsyncFunctions.FAMILY.prototype() : Intrinsics.FUNCTION_PROTOTYPE;
    }

    @Override
    public Value call(Vm vm, Obj function, Value thisValue, Value[] arguments) {
        Signature signature = code.signature;
        if (signature.isClass()) {
            String name = signature.name().isEmpty() ? "s" : " " + signature.name();
            throw vm.typeError("Class constructor" + name + " cannot be invoked without 'new'");
        }
        Frame frame = new Frame(this, function, thisValue, arguments);
        if (signature.generator()) {
            return signature.async() ? AsyncGenerator.start(vm, frame) : Generator.start(vm, frame);
        }
        return signature.async() ? AsyncFunctions.start(vm, frame) : Interpreter.run(vm, frame);
    }

    @Override
    public boolean isConstructor() {
        return code.signature.isPlain() || code.signature.isClass();
    }

    @Override
    public Obj construct(Vm vm, Obj function, Value[] arguments, Obj newTarget) {
        return initialize(vm, new Frame(this, function, newInstance(vm, function, newTarget), arguments), newTarget);
    }

    /** The {@code this} of a construction, which in a derived class is still to be made. */
    Value newInstance(Vm vm, Obj function, Obj newTarget) {
        if (code.signature.role() == Signature.Role.DERIVED_CONSTRUCTOR) {
            return Value.UNDEFINED;
        }
        Obj instance = Lookup.get(vm, newTarget, Str.PROTOTYPE, code.prototypeCache) instanceof Obj prototype
                ? vm.create(prototype, null)
                : vm.newObject();
        if (code.signature.isPlain()) {
            noteMaker(vm, instance, function);
        }
        return instance;
    }

    /** Runs the frame of a construction, and gives the object. */
    static Obj initialize(Vm vm, Frame frame, Value newTarget) {
        frame.newTarget = newTarget;
        return Interpreter.run(vm, frame) instanceof Obj returned ? returned : (Obj) frame.thisValue;
    }

    /** What kind of function this is. */
    public Signature signature() {
        return code.signature;
    }

    @Override
    public Stream<Value> captures() {
        return Arrays.stream(captured);
    }

    @Override
    public boolean isSloppy() {
        return code.signature.isPlain() && !code.signature.strict();
    }

    @Override
    public Site definition(Vm vm) {
        return code.site(code.signature.start());
    }

    @Override
    public String sourceText() {
        return code.source.text().substring(code.signature.start(), code.signature.end());
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(code.identity);
        tracer.values(captured);
        tracer.value(global);
    }

    /** V8 prints such a name. It matters where a function's prototype is made by {@code Object.create(null)}. */
    private static void noteMaker(Vm vm, Obj instance, Obj function) {
        if (vm.peekData(instance, Str.CONSTRUCTOR).isUndefined()) {
            vm.define(instance, MAKER, Str.of(vm.nameOf(function)));
        }
    }
}
