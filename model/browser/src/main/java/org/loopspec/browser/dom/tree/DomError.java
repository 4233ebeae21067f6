package org.loopspec.browser.dom.tree;

import org.loopspec.js.Thrown;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.StandIns;
import org.loopspec.runtime.web.DomException;

/** An algorithm's "throw a DOMException" or TypeError, on its way to the member that adds its own name to it. */
public final class DomError extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String name;

    public DomError(String name, String message) {
        super(message, null, false, false);
        this.name = name;
    }

    public static DomError type(String message) {
        return new DomError("TypeError", message);
    }

    public Thrown thrown(Vm vm, String context) {
        String message = context + ": " + getMessage();
        StandIns.noteWording(vm, message);
        return name.equals("TypeError") ? vm.typeError(message) : DomException.error(vm, name, message);
    }
}
