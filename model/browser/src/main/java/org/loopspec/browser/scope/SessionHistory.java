package org.loopspec.browser.scope;

import static java.util.Objects.requireNonNull;

import io.vavr.collection.Vector;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.Documents;
import org.loopspec.browser.dom.events.Series;
import org.loopspec.browser.dom.events.UiEvents;
import org.loopspec.browser.dom.render.Scroll;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.realm.Address;
import org.loopspec.browser.realm.Addresses;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.realm.Globals;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.browser.TaskSource;
import org.loopspec.runtime.engine.Presumption;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.clone.Cloned;
import org.loopspec.runtime.web.clone.StructuredClone;
import org.loopspec.runtime.web.events.EventState;
import org.loopspec.runtime.web.events.Firing;
import org.loopspec.runtime.web.events.Listener;
import org.loopspec.runtime.web.url.Percent;
import org.loopspec.runtime.web.url.Url;

/**
 * The slots of a {@code History}: the entries of a page's one document (HTML, 7.4).
 *
 * @param state the copy of the current entry's state that the program sees
 * @param isTraversing whether the browser has been asked to go back or forward, and has yet to
 */
public record SessionHistory(Obj window, Vector<Entry> entries, int current, Value state, boolean isTraversing)
        implements Slots {

    public static final Intrinsic CONSTRUCTOR =
            Intrinsic.of("History", d -> WebIdl.sealed(d, "History", SessionHistory.PROTOTYPE));

    private static final Intrinsic PROTOTYPE = Intrinsic.of("History.prototype", d -> {
        WebIdl.prototype(d, "History", CONSTRUCTOR);
        d.getter("state", (vm, args) -> self(vm, args).state);
        d.getter("length", (vm, args) -> {
            Browser.of(vm).assumed("a tab with no earlier pages in its history");
            return Num.of(self(vm, args).entries.size());
        });
        d.value("scrollRestoration", Str.of("auto"));
        d.method("pushState", 2, (vm, args) -> update(vm, args, false));
        d.method("replaceState", 2, (vm, args) -> update(vm, args, true));
        d.method("back", 0, (vm, args) -> self(vm, args).traverse(vm, -1));
        d.method("forward", 0, (vm, args) -> self(vm, args).traverse(vm, 1));
        d.method("go", 0, (vm, args) -> {
            int delta = vm.toInt32(args.get(0));
            return self(vm, args).traverse(vm, delta);
        });
    });

    /** With no listener, the task of {@code hashchange} would do nothing. */
    private static final Presumption UNHEARD = new Presumption("hashchange");

    /** About how long the browser's own process takes to answer. */
    private static final int TRAVERSAL_MICROS = 5_000;

    /** One address, with the state that a program gave it. */
    public record Entry(String url, @Nullable Cloned state) implements Traceable {
        @Override
        public void trace(Tracer tracer) {
            tracer.text(url);
            tracer.item(state);
        }
    }

    /** The task in which a traversal takes effect. */
    private record Traversal(Obj window, int delta) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            SessionHistory old = read(vm, window);
            SessionHistory history = new SessionHistory(window, old.entries, old.current, old.state, false);
            vm.setSlots(of(vm, window), history);
            int index = history.current + delta;
            if (index < 0) {
                throw vm.notModelled("going back to an earlier page");
            }
            return index >= history.entries.size()
                    ? null
                    : history.activate(vm, history.entries, index).advance(vm);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(window);
            tracer.integer(delta);
        }
    }

    /** A navigation that starts when its turn comes. */
    public record Navigation(Obj window, String url) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            return navigate(vm, window, requireNonNull(Url.parse(url, null)), false)
                    .advance(vm);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(window);
            tracer.text(url);
        }
    }

    /** What follows {@code popstate} when the fragment has changed. */
    private record HashChange(Obj window, String from, String to) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            if (!UNHEARD.holds(vm)) {
                Map<String, Value> fields = Map.of("oldURL", Str.of(from), "newURL", Str.of(to));
                Steps firing = Firing.of(
                        window, UiEvents.HASH_CHANGE.create(vm, "hashchange", fields, EventState.Flag.TRUSTED));
                Browser.of(vm)
                        .loop()
                        .queueTask(
                                TaskSource.DOM_MANIPULATION, Browser.of(vm).task("hashchange event", window, firing));
            }
            return null;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(window);
            tracer.text(from);
            tracer.text(to);
        }
    }

    /** A window's {@code history}. */
    public static Obj of(Vm vm, Obj window) {
        return Global.part(vm, window, Global.Link.HISTORY, () -> {
            Entry first = new Entry(Global.of(vm, window).address().url(), null);
            return vm.newObject(PROTOTYPE, new SessionHistory(window, Vector.of(first), 0, Value.NULL, false));
        });
    }

    public static void listenerAdded(Vm vm, Listener listener) {
        if (listener.type().equals("hashchange")) {
            UNHEARD.refute(vm);
        }
    }

    /** The standard's "navigate to a fragment". While a page loads, a script's navigation replaces its entry. */
    static Steps navigate(Vm vm, Obj window, Url url, boolean replaces) {
        Obj document = Global.of(vm, window).document();
        Url old = Addresses.of(vm, window);
        if (document == null
                || url.fragment() == null
                || !url.withFragment(null).equals(old.withFragment(null))) {
            throw vm.notModelled("following a link, or any navigation to another page,");
        }
        if (!Global.of(vm, window).is(Global.Flag.ACTIVATED)) {
            Browser.of(vm).noteLoadingWatched();
        }
        boolean isLoading = !Global.of(vm, window).is(Global.Flag.LOADED)
                && !Global.of(vm, window).is(Global.Flag.ACTIVATED);
        SessionHistory history = read(vm, window);
        Vector<Entry> entries = history.with(vm, new Entry(url.href(), null), replaces || isLoading || url.equals(old));
        Scroll.toFragment(new Node(vm, document), Percent.decodeText(requireNonNull(url.fragment())));
        return history.activate(
                vm, entries, replaces || isLoading || url.equals(old) ? history.current : history.current + 1);
    }

    private static SessionHistory read(Vm vm, Obj window) {
        return vm.require(of(vm, window), SessionHistory.class);
    }

    private static SessionHistory self(Vm vm, Args args) {
        return Receiver.slots(vm, args, SessionHistory.class, "History");
    }

    /** {@code pushState} and {@code replaceState}, which fire nothing. */
    private static Value update(Vm vm, Args args, boolean replaces) {
        Obj window = self(vm, args).window;
        Cloned state = StructuredClone.serialize(vm, args.get(0), Value.UNDEFINED);
        Url old = Addresses.of(vm, window);
        String given = args.get(2).isNullish() ? "" : vm.toText(args.get(2));
        Url url = given.isEmpty() ? old : Addresses.resolve(vm, window, given);
        if (url == null || !url.origin().equals(old.origin())) {
            throw DomException.error(
                    vm,
                    "SecurityError",
                    WebIdl.failure(vm, args, "History") + "A history state object with URL '" + given
                            + "' cannot be created in a document with origin '" + old.origin() + "'.");
        }
        SessionHistory history = self(vm, args);
        history.show(
                vm, history.with(vm, new Entry(url.href(), state), replaces), history.current + (replaces ? 0 : 1));
        return Value.UNDEFINED;
    }

    private Vector<Entry> with(Vm vm, Entry entry, boolean replaces) {
        noteChange(vm);
        return replaces
                ? entries.update(current, entry)
                : entries.take(current + 1).append(entry);
    }

    private Value traverse(Vm vm, int delta) {
        if (delta == 0 || Globals.windows(vm).size() > 1) {
            throw vm.notModelled(delta == 0 ? "reloading a page" : "the joint history of several windows");
        }
        noteChange(vm);
        vm.setSlots(of(vm, window), new SessionHistory(window, entries, current, state, true));
        Browser.of(vm).onArrival("history traversal", window, new Traversal(window, delta), TRAVERSAL_MICROS);
        return Value.UNDEFINED;
    }

    private void noteChange(Vm vm) {
        if (isTraversing) {
            Browser.of(vm).sampled("whether a change of history cancels a traversal that is under way");
        }
    }

    /** The standard's "update document for history step application". */
    private Steps activate(Vm vm, Vector<Entry> all, int index) {
        Url from = Addresses.of(vm, window);
        Value shown = show(vm, all, index);
        Url to = Addresses.of(vm, window);
        Steps popping = Firing.of(
                window, UiEvents.POP_STATE.create(vm, "popstate", Map.of("state", shown), EventState.Flag.TRUSTED));
        if (Objects.equals(from.fragment(), to.fragment())) {
            return popping;
        }
        if (!from.withFragment(null).equals(to.withFragment(null)) && !UNHEARD.holds(vm)) {
            Browser.of(vm).sampled("whether hashchange fires when more than the fragment changes");
        }
        return Series.of(popping, new HashChange(window, from.href(), to.href()));
    }

    /** Makes an entry the current one, and gives its state. */
    private Value show(Vm vm, Vector<Entry> all, int index) {
        Entry entry = all.get(index);
        Value copy =
                entry.state == null ? Value.NULL : entry.state.deserialize(vm).value();
        vm.setSlots(of(vm, window), new SessionHistory(window, all, index, copy, isTraversing));
        Obj document = Browser.of(vm).documentOf(window);
        Address old = Global.of(vm, window).address();
        Global.edit(vm, window)
                .show(
                        document,
                        new Address(entry.url, entry.url.startsWith("about:") ? old.base() : entry.url, old.origin()));
        Documents.change(vm, document, page -> page.at(entry.url));
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(window);
        tracer.items(entries);
        tracer.integer(current);
        tracer.value(state);
        tracer.flag(isTraversing);
    }
}
