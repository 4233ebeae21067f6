package org.loopspec.js;

import org.loopspec.js.builtins.object.ProxySlots;
import org.loopspec.js.stop.NotModelled;

/** Making errors, and wording their messages. */
public interface Errors extends Facet {
    /** An error object, with a stack trace of the present moment. */
    default Obj newError(ErrorType type, String message) {
        return newError(vm().intrinsic(type.prototype()), message);
    }

    /** An error object of a host's own class. */
    default Obj newError(Obj prototype, String message) {
        Obj error = vm().create(prototype, new ErrorData(vm().location()));
        ErrorStack.initialize(vm(), error, Str.of(message), null);
        return error;
    }

    /** The exception that throws a value from the present place. */
    default Thrown thrown(Value value) {
        return new Thrown(value, vm().location());
    }

    default Thrown error(ErrorType type, String message) {
        return thrown(newError(type, message));
    }

    default Thrown typeError(String message) {
        return error(ErrorType.TYPE_ERROR, message);
    }

    default Thrown rangeError(String message) {
        return error(ErrorType.RANGE_ERROR, message);
    }

    default Thrown stackOverflow() {
        return rangeError("Maximum call stack size exceeded");
    }

    default Thrown referenceError(String message) {
        return error(ErrorType.REFERENCE_ERROR, message);
    }

    default Thrown syntaxError(String message) {
        return error(ErrorType.SYNTAX_ERROR, message);
    }

    default NotModelled notModelled(String name) {
        return new NotModelled(name, vm().location());
    }

    /** A value as V8's messages show it. No code of the program runs. */
    default String describe(Value value) {
        if (!(value instanceof Obj object)) {
            return value instanceof Str
                    ? "\"" + value + "\""
                    : vm().settle(value).toString();
        }
        if (ObjectCell.exotic(vm(), object) instanceof ProxySlots proxy && proxy.handler() != null) {
            return describe(proxy.target());
        }
        Callable function = vm().callable(object);
        if (function != null) {
            return function.sourceText();
        }
        if (vm().slots(object, ErrorData.class) != null) {
            return ErrorStack.header(vm(), object);
        }
        if (ObjectCell.isArray(vm(), object)) {
            return "[object Array]";
        }
        String constructor = vm().nameOf(peekData(object, Str.CONSTRUCTOR));
        return constructor.isEmpty() ? "[object Object]" : "#<" + constructor + ">";
    }

    /** An own or inherited data property, or undefined. No getter or trap runs. */
    default Value peekData(Value base, Key key) {
        for (Obj holder = base instanceof Obj object ? object : null;
                holder != null;
                holder = ObjectCell.prototype(vm(), holder)) {
            Property own = ObjectCell.property(vm(), holder, key);
            if (own != null) {
                return own.value();
            }
        }
        return Value.UNDEFINED;
    }
}
