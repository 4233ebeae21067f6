package org.loopspec.browser.page;

import java.util.List;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.js.Exotic;
import org.loopspec.js.Key;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.DomException;

/** A window as another origin sees it (HTML, 7.2.1.3): it can be posted to, and little else. */
public record RemoteWindow(Obj window) implements Exotic {
    private static final Native POST =
            Native.of("postMessage", 1, (vm, args) -> WindowMessages.post(vm, args.capturedObject(0), args));

    private static final Native CLOSE =
            Native.of("close", 0, (vm, args) -> ChildWindows.closeIfOpened(vm, args.capturedObject(0)));

    /** Windows of one origin share an agent. */
    public static boolean isSameOrigin(Vm vm, Obj window, Obj other) {
        return Global.of(vm, window).agent() == Global.of(vm, other).agent();
    }

    /** A window, or the JavaScript null, as the running code may see it. */
    public static Value view(Vm vm, Value window) {
        return viewFrom(vm, Browser.of(vm).global(), window);
    }

    static Value viewFrom(Vm vm, Obj viewer, Value seen) {
        if (!(seen instanceof Obj window) || isSameOrigin(vm, window, viewer)) {
            return seen;
        }
        return Global.part(vm, window, Global.Link.REMOTE, () -> vm.create(null, new RemoteWindow(window)));
    }

    @Override
    public Value get(Vm vm, Obj self, Key key, Value receiver) {
        if (!(key instanceof Str name) || name.equals(Str.THEN)) {
            return Value.UNDEFINED;
        }
        List<Value> children = WindowScope.children(vm, window);
        if (name.arrayIndex() >= 0 && name.arrayIndex() < children.size()) {
            return view(vm, children.get((int) name.arrayIndex()));
        }
        Value found = switch (name.text()) {
            case "postMessage" -> vm.closure(POST, window);
            case "close" -> vm.closure(CLOSE, window);
            case "location", "focus", "blur" -> throw vm.notModelled(name + " of a window of another origin");
            default -> WindowScope.relation(vm, window, name.text());
        };
        if (found == null) {
            throw blocked(vm, "read", key);
        }
        return found;
    }

    @Override
    public boolean set(Vm vm, Obj self, Key key, Value value, Value receiver) {
        if (key.equals(Str.of("location"))) {
            throw vm.notModelled("navigation");
        }
        throw blocked(vm, "set", key);
    }

    private static Thrown blocked(Vm vm, String verb, Key key) {
        String origin = Global.of(vm, Browser.of(vm).global()).address().origin();
        return DomException.error(
                vm,
                "SecurityError",
                "Failed to " + verb + " a named property '" + key + (verb.equals("set") ? "' on" : "' from")
                        + " 'Window': Blocked a frame with origin \"" + origin
                        + "\" from accessing a cross-origin frame.");
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(window);
    }
}
