package org.loopspec.runtime.inspect;

import java.util.List;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Vm;

/** An error as it is printed: its stack, under the name of its class. */
final class ErrorText {
    private static final Str MESSAGE = Str.of("message");
    private static final Str STACK = Str.of("stack");

    private ErrorText() {}

    /** Also takes out of the keys what the text already shows, and adds those of the errors that it wraps. */
    static String of(Inspector inspector, Obj error, ClassName className, List<Key> keys) {
        Vm vm = inspector.vm;
        String name = ClassName.quietly(vm, error, Str.NAME) instanceof Str text ? text.text() : "Error";
        String message = ClassName.quietly(vm, error, MESSAGE) instanceof Str text ? text.text() : "";
        String stack = ClassName.quietly(vm, error, STACK) instanceof Str text && text.length() > 0
                ? text.text()
                : name + (name.isEmpty() || message.isEmpty() ? "" : ": ") + message;
        if (!inspector.options.showHidden) {
            keys.removeIf(key -> key.equals(STACK)
                    || (key.equals(MESSAGE) && stack.contains(message))
                    || (key.equals(Str.NAME) && stack.contains(name)));
        }
        addHidden(vm, error, keys, Str.of("cause"));
        if (vm.isArray(ClassName.quietly(vm, error, Str.of("errors")))) {
            addHidden(vm, error, keys, Str.of("errors"));
        }
        String text = vm.engine().since(12) ? withClass(stack, name, className) : stack;
        int afterMessage = text.contains(message) ? text.indexOf(message) + message.length() : 0;
        return inspector.indent(text.indexOf("\n    at", afterMessage) < 0 ? "[" + text + "]" : text);
    }

    private static void addHidden(Vm vm, Obj error, List<Key> keys, Str key) {
        if (vm.engine().since(16) && vm.hasOwn(error, key) && !keys.contains(key)) {
            keys.add(key);
        }
    }

    private static String withClass(String stack, String name, ClassName className) {
        if (!name.endsWith("Error") || !stack.startsWith(name)) {
            return stack;
        }
        String rest = stack.substring(name.length());
        if (!rest.isEmpty() && !rest.startsWith(":") && !rest.startsWith("\n")) {
            return stack;
        }
        String prefix = className.prefix(name, "");
        return (prefix.contains(name) ? prefix : prefix + " [" + name + "]") + rest;
    }
}
