package org.loopspec.browser.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.Documents;
import org.loopspec.browser.dom.DomGlobals;
import org.loopspec.browser.dom.NamedElements;
import org.loopspec.browser.realm.Address;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.realm.Global.Link;
import org.loopspec.browser.realm.Globals;
import org.loopspec.browser.scheduling.FrameFunctions;
import org.loopspec.browser.scheduling.IdleFunctions;
import org.loopspec.browser.scope.Locations;
import org.loopspec.browser.scope.MissingGlobals;
import org.loopspec.browser.scope.Navigators;
import org.loopspec.browser.scope.SessionHistory;
import org.loopspec.browser.scope.SharedScope;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.BindingChoice;
import org.loopspec.loop.Choice;
import org.loopspec.runtime.engine.SampledNumber;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.events.EventClass;
import org.loopspec.runtime.web.events.EventHandlers;
import org.loopspec.runtime.web.events.EventTarget;

/** {@code Window} (HTML, 7.2.2). */
public final class WindowScope {
    public static final EventClass PAGE_TRANSITION_EVENT =
            EventClass.EVENT.extend("PageTransitionEvent", new EventClass.Field("persisted", Value.FALSE));

    private static final Intrinsic CONSTRUCTOR =
            Intrinsic.of("Window", d -> WebIdl.sealed(d, "Window", WindowScope.PROTOTYPE));

    private static final Intrinsic PROTOTYPE = Intrinsic.of("Window.prototype", d -> {
        d.inherits(EventTarget.PROTOTYPE);
        d.slots(MissingGlobals.WINDOW);
        WebIdl.prototype(d, "Window", CONSTRUCTOR);
        EventHandlers.declare(d, DomGlobals.HANDLERS.toArray(new String[0]));
        EventHandlers.declare(d, "pageshow", "pagehide", "beforeunload", "unload", "hashchange", "popstate");
    });

    private static final Intrinsic TEMPLATE = Intrinsic.of("window.global", WindowScope::declare);

    private WindowScope() {}

    /** A window that has no document yet. */
    public static Obj create(Vm vm, int agent, Address address) {
        Obj window = Globals.create(vm, TEMPLATE, agent, address);
        vm.define(window, "window", window, Property.ENUMERABLE);
        vm.define(window, "self", window);
        vm.define(window, "frames", window);
        if (agent != Globals.NEW_AGENT) {
            SharedBuiltins.watch(vm, window);
        }
        return window;
    }

    public static void show(Vm vm, Obj window, Obj document, Address address) {
        Global.edit(vm, window).show(document, address);
        vm.trySetPrototype(window, vm.newObject(PROTOTYPE, new NamedElements(document)));
    }

    /** Brings {@code window[0]} and the rest up to date. */
    public static void listFrames(Vm vm, Obj window) {
        List<Value> children = children(vm, window);
        for (int i = 0; i < children.size(); i++) {
            vm.define(window, i, RemoteWindow.viewFrom(vm, window, children.get(i)));
        }
        for (int i = children.size(); vm.hasOwn(window, Str.of(i)); i++) {
            vm.delete(window, i);
        }
    }

    public static List<Value> children(Vm vm, Obj window) {
        List<Value> children = new ArrayList<>();
        for (Obj iframe : Documents.frames(vm, Browser.of(vm).documentOf(window))) {
            if (ChildWindows.windowOf(vm, iframe) instanceof Obj child) {
                children.add(child);
            }
        }
        return children;
    }

    /** The attributes that a window shows to every origin, and which are not functions. Null for any other name. */
    static @Nullable Value relation(Vm vm, Obj window, String name) {
        Global global = Global.of(vm, window);
        Obj parent = global.object(Link.PARENT);
        return switch (name) {
            case "window", "self", "frames" -> RemoteWindow.view(vm, window);
            case "parent" -> RemoteWindow.view(vm, parent == null ? window : parent);
            case "top" -> parent == null ? RemoteWindow.view(vm, window) : relation(vm, parent, name);
            case "opener" -> RemoteWindow.view(vm, global.value(Link.OPENER, Value.NULL));
            case "closed" -> Bool.of(global.isClosed());
            case "length" -> Num.of(children(vm, window).size());
            default -> null;
        };
    }

    private static Native.Body related(String name) {
        return (vm, args) -> Objects.requireNonNull(relation(vm, Global.receiver(vm, args), name));
    }

    private static void declare(Declaration d) {
        d.value("Window", CONSTRUCTOR);
        d.lazy("IdleDeadline", () -> IdleFunctions.DEADLINE);
        d.lazy("PageTransitionEvent", PAGE_TRANSITION_EVENT::constructor);
        d.lazy("Storage", () -> Storage.CONSTRUCTOR);
        SharedScope.declare(d);
        DomGlobals.declare(d);
        d.lazy("Navigator", () -> Navigators.CONSTRUCTOR).attributes(Property.METHOD);
        d.lazy("Location", () -> Locations.CONSTRUCTOR).attributes(Property.METHOD);
        d.lazy("History", () -> SessionHistory.CONSTRUCTOR).attributes(Property.METHOD);

        d.getter("document", (vm, args) -> Browser.of(vm).documentOf(Global.receiver(vm, args)))
                .attributes(Property.ENUMERABLE);
        d.getter("top", related("top")).attributes(Property.ENUMERABLE);
        d.getter("closed", related("closed"));
        d.getter("frameElement", WindowScope::frameElement);
        for (String name : List.of("parent", "opener", "length")) {
            SharedScope.replaceable(d, name, related(name));
        }
        SharedScope.replaceable(d, "event", (vm, args) -> CurrentEvent.of(vm, Global.receiver(vm, args)));
        d.getter("localStorage", (vm, args) -> Storage.of(vm, Global.receiver(vm, args), Link.LOCAL_STORAGE));
        d.getter("sessionStorage", (vm, args) -> Storage.of(vm, Global.receiver(vm, args), Link.SESSION_STORAGE));
        d.getter("history", (vm, args) -> SessionHistory.of(vm, Global.receiver(vm, args)));
        d.method("confirm", 0, WindowScope::confirm);
        SharedScope.text(d, "status", Link.STATUS);
        screen(d, "innerWidth", 800);
        screen(d, "innerHeight", 600);
        screen(d, "devicePixelRatio", 1);
        d.method("alert", 0, WindowScope::alert);
        d.method("open", 0, (vm, args) -> ChildWindows.open(vm, args));
        d.method("close", 0, (vm, args) -> ChildWindows.closeIfOpened(vm, Global.receiver(vm, args)));
        d.method("postMessage", 1, (vm, args) -> WindowMessages.post(vm, Global.receiver(vm, args), args));
        d.method("requestIdleCallback", 1, (vm, args) -> IdleFunctions.request(vm, args));
        d.method("cancelIdleCallback", 1, (vm, args) -> IdleFunctions.cancel(vm, args))
                .passingFrom(0);
        FrameFunctions.declare(d);
        EventHandlers.declare(d, "load");
        // A browser ignores what a program assigns to these, even by var.
        d.unmodelledSetters("indexedDB", "caches");
    }

    /** A number that depends on the user's screen. */
    private static void screen(Declaration d, String name, int sample) {
        SharedScope.replaceable(d, name, (vm, args) -> new SampledNumber(name, sample));
    }

    private static Value frameElement(Vm vm, Args args) {
        Global global = Global.of(vm, Global.receiver(vm, args));
        Obj parent = global.object(Link.PARENT);
        boolean visible = parent != null
                && RemoteWindow.isSameOrigin(vm, parent, Browser.of(vm).global());
        return visible ? global.value(Link.CONTAINER, Value.NULL) : Value.NULL;
    }

    /** The user answers at once, either way. */
    private static Value confirm(Vm vm, Args args) {
        String question = args.get(0).isUndefined() ? "" : vm.toText(args.get(0));
        Choice answer = new BindingChoice.Declines(question);
        return Bool.of(Browser.of(vm).decide(answer) == 0);
    }

    /** Prints the message. The user dismisses it at once. */
    private static Value alert(Vm vm, Args args) {
        String message = args.count() == 0 ? "" : vm.toText(args.get(0));
        Browser.of(vm).print(org.loopspec.loop.Event.Output.STDOUT, message + "\n");
        return Value.UNDEFINED;
    }
}
