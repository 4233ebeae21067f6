package org.loopspec.browser.page;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.Documents;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.messaging.RemoteTask;
import org.loopspec.browser.messaging.Spawn;
import org.loopspec.browser.realm.Address;
import org.loopspec.browser.realm.Addresses;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.realm.Global.Link;
import org.loopspec.browser.realm.Globals;
import org.loopspec.browser.realm.SourceText;
import org.loopspec.browser.realm.Sources;
import org.loopspec.browser.scheduling.TimerFunctions;
import org.loopspec.js.Args;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.BrowserPolicy;
import org.loopspec.loop.browser.BrowserState;
import org.loopspec.loop.browser.TaskSource;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.events.EventTarget;
import org.loopspec.runtime.web.events.Firing;
import org.loopspec.runtime.web.events.Listeners;
import org.loopspec.runtime.web.url.Url;

/** Iframes and opened windows. One of the same origin shares its creator's loop; any other gets a loop of its own. */
public final class ChildWindows {
    private static final Symbol CONTENT = Symbol.hidden("content window");

    private ChildWindows() {}

    /** Frames go through windows in the order of their creation. Where that is not the tree's, browsers may differ. */
    public static void noteFrameRequest(Vm vm, Obj window) {
        Obj parent = Global.of(vm, window).object(Link.PARENT);
        List<Integer> order = parent == null
                ? List.of()
                : WindowScope.children(vm, parent).stream()
                        .map(child -> Global.of(vm, (Obj) child).id())
                        .toList();
        if (!order.equals(order.stream().sorted().toList())) {
            Browser.of(vm).sampled("the order of the frame callbacks of iframes");
        }
        noteVisibilityRead(vm, window);
    }

    public static void noteVisibilityRead(Vm vm, Obj window) {
        if (Global.of(vm, window).is(Global.Flag.HAS_OPENED_A_WINDOW)) {
            Browser.of(vm).sampled("whether an opened window hides its opener");
        }
    }

    /** An iframe's window, or the JavaScript null. */
    public static Value windowOf(Vm vm, Obj iframe) {
        return vm.get(iframe, CONTENT) instanceof Obj window ? window : Value.NULL;
    }

    public static void connected(Vm vm, Obj iframe) {
        Obj parent = Documents.windowOf(vm, iframe);
        String srcdoc = Documents.attribute(vm, iframe, "srcdoc");
        String sandbox = Documents.attribute(vm, iframe, "sandbox");
        if (sandbox != null && !sandbox.contains("allow-scripts")) {
            throw vm.notModelled("an iframe whose sandbox forbids scripts");
        }
        Url url = srcdoc == null ? target(vm, parent, Documents.attribute(vm, iframe, "src")) : null;
        Address own = Global.of(vm, parent).address();
        Address address =
                url != null ? Addresses.at(url) : own.inheritedBy(srcdoc == null ? Address.BLANK : "about:srcdoc");
        if (sandbox != null && !sandbox.contains("allow-same-origin")) {
            address = new Address(address.url(), address.base(), Addresses.OPAQUE);
        }
        String html = url == null ? Objects.requireNonNullElse(srcdoc, "") : page(vm, url);
        boolean blank = address.url().equals(Address.BLANK);
        Obj window = create(vm, parent, address, blank ? null : html);
        Global child = Global.edit(vm, window);
        child.link(Link.PARENT, parent);
        child.link(Link.CONTAINER, iframe);
        child.link(Link.NAME, Str.of(Objects.requireNonNullElse(Documents.attribute(vm, iframe, "name"), "")));
        vm.define(iframe, CONTENT, window);
        WindowScope.listFrames(vm, parent);
        if (blank) {
            Browser.of(vm).atOnce(Firing.of(iframe, EventTarget.event(vm, "load")));
        } else {
            PageLoad.delay(vm, parent);
            Global.edit(vm, window).set(Global.Flag.DELAYING_ITS_PARENT, true);
        }
    }

    public static void removed(Vm vm, Obj iframe) {
        if (windowOf(vm, iframe) instanceof Obj window) {
            Obj parent = Objects.requireNonNull(Global.of(vm, window).object(Link.PARENT));
            vm.delete(iframe, CONTENT);
            close(vm, window);
            new ContainerLoad(window, parent).undelay(vm);
            WindowScope.listFrames(vm, parent);
        }
    }

    /** {@code window.open}. */
    public static Value open(Vm vm, Args args) {
        Obj opener = Global.receiver(vm, args);
        String name = args.get(1).isUndefined() ? "" : vm.toText(args.get(1));
        String features = args.get(2).isUndefined() ? "" : vm.toText(args.get(2));
        if ((name.startsWith("_") && !name.equals("_blank"))
                || features.contains("noopener")
                || features.contains("noreferrer")) {
            throw vm.notModelled(
                    "window.open with \"" + (name.startsWith("_") && !name.equals("_blank") ? name : features) + "\"");
        }
        Url url = target(vm, opener, args.get(0).isUndefined() ? null : vm.toText(args.get(0)));
        if (!Global.of(vm, opener).is(Global.Flag.ACTIVATED) && Browser.of(vm).follows(BrowserPolicy.BLOCKS_POP_UPS)) {
            return Value.NULL;
        }
        Global.edit(vm, opener).set(Global.Flag.HAS_OPENED_A_WINDOW, true);
        Obj window = url == null
                ? create(vm, opener, Global.of(vm, opener).address().inheritedBy(Address.BLANK), null)
                : create(vm, opener, Addresses.at(url), page(vm, url));
        Global opened = Global.edit(vm, window);
        opened.link(Link.OPENER, opener);
        opened.link(Link.NAME, Str.of(name.equals("_blank") ? "" : name));
        return RemoteWindow.view(vm, window);
    }

    /** {@code window.close}, which a browser heeds only for a window that a script opened. */
    public static Value closeIfOpened(Vm vm, Obj window) {
        if (Global.of(vm, window).object(Link.OPENER) != null) {
            close(vm, window);
        }
        return Value.UNDEFINED;
    }

    private static void close(Vm vm, Obj window) {
        for (String type : List.of("pagehide", "unload")) {
            if (!Listeners.of(vm, window, type).isEmpty()) {
                throw vm.notModelled("the " + type + " event of a window that is closed or removed");
            }
        }
        if (Global.of(vm, window).is(Global.Flag.HAS_LENT_AN_INTERFACE)) {
            Browser.of(vm).sampled("what becomes of work that was started through a removed window's interfaces");
        }
        Global.edit(vm, window).set(Global.Flag.CLOSED, true);
        int agent = Global.of(vm, window).agent();
        if (agent == Browser.of(vm).agent()) {
            TimerFunctions.cancelAll(vm, window);
            Documents.frames(vm, Browser.of(vm).documentOf(window)).forEach(iframe -> removed(vm, iframe));
            Documents.change(vm, Browser.of(vm).documentOf(window), Page::discarded);
        } else {
            Browser.of(vm).send("closing a window", new End(agent));
        }
    }

    /** Null for a blank page. */
    private static @Nullable Url target(Vm vm, Obj creator, @Nullable String text) {
        Url url = text == null || text.isEmpty() ? null : Addresses.resolve(vm, creator, text);
        if (url == null && text != null && !text.isEmpty()) {
            throw vm.notModelled("a window whose address is not valid");
        }
        if (url != null && url.href().startsWith("javascript:")) {
            throw vm.notModelled("a javascript: address");
        }
        return url == null || url.href().equals(Address.BLANK) ? null : url;
    }

    private static String page(Vm vm, Url url) {
        if (url.path().matches("(?i).*\\.(xml|xhtml|svg)")) {
            throw vm.notModelled("a window that shows XML");
        }
        SourceText page = Sources.fetch(vm, url);
        return page == null ? "" : page.text();
    }

    /** Makes a window with a blank document. The page, if there is one, replaces that when it arrives. */
    private static Obj create(Vm vm, Obj creator, Address address, @Nullable String html) {
        Browser browser = Browser.of(vm);
        Address own = Global.of(vm, creator).address();
        boolean same = address.origin().equals(own.origin()) && !own.origin().equals(Addresses.OPAQUE);
        Address blank = new Address(Address.BLANK, own.base(), address.origin());
        Obj window = WindowScope.create(vm, same ? browser.agent() : Globals.NEW_AGENT, blank);
        Obj document = Documents.blank(vm, window, Address.BLANK);
        Documents.setReadyState(vm, document, "complete");
        WindowScope.show(vm, window, document, blank);
        if (html != null) {
            Task arrival = browser.task("page of a new window", window, new Arrival(window, address, html));
            if (same) {
                browser.onArrival(arrival, Sources.FETCH_MICROS);
            } else {
                browser.send(
                        "opening a window", new Spawn(Global.of(vm, window).agent(), arrival, Sources.FETCH_MICROS));
            }
        }
        return window;
    }

    /** HTML's "completely finish loading": an iframe's load event follows that of its window, in a task. */
    static @Nullable Steps loaded(Vm vm, Obj window) {
        Obj parent = Global.of(vm, window).object(Link.PARENT);
        Obj iframe = Global.of(vm, window).object(Link.CONTAINER);
        if (parent != null && iframe != null) {
            Steps steps = Firing.of(iframe, EventTarget.event(vm, "load")).then(new ContainerLoad(window, parent));
            RemoteTask.queue(vm, parent, TaskSource.DOM_MANIPULATION, "iframe's load event", steps);
        }
        return null;
    }

    private record Arrival(Obj window, Address address, String html) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            return PageLoad.parse(vm, window, address, html);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(window);
            tracer.item(address);
            tracer.integer(Tracer.digestOf(html));
        }
    }

    private record ContainerLoad(Obj window, Obj parent) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            undelay(vm);
            return null;
        }

        void undelay(Vm vm) {
            if (Global.of(vm, window).is(Global.Flag.DELAYING_ITS_PARENT)) {
                Global.edit(vm, window).set(Global.Flag.DELAYING_ITS_PARENT, false);
                new PageLoad(parent, PageLoad.Stage.UNDELAY).finish(vm);
            }
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(window);
            tracer.value(parent);
        }
    }

    private record End(int agent) implements Action {
        @Override
        public void run(Vm vm) {
            if (agent != BrowserState.PAGE) {
                Browser.of(vm).loop().terminate(agent);
            }
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.integer(agent);
        }
    }
}
