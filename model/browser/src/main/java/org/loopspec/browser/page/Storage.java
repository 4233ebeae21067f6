package org.loopspec.browser.page;

import io.vavr.collection.TreeMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.api.Members;
import org.loopspec.browser.dom.api.PlatformObject;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.realm.Globals;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Key;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Ordinary;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Async;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.events.Listeners;

/** The slots of {@code localStorage} or {@code sessionStorage} (HTML, 12.2). Each starts empty. */
record Storage(TreeMap<String, String> items) implements PlatformObject {
    static final Intrinsic CONSTRUCTOR = Intrinsic.of("Storage", d -> WebIdl.sealed(d, "Storage", Storage.PROTOTYPE));
    private static final Intrinsic PROTOTYPE = Intrinsic.of("Storage.prototype", Storage::declare);

    /** Both browsers hold at least so many characters. */
    private static final int SAFE_SIZE = 2_000_000;

    private record Notice() implements Action {
        @Override
        public void run(Vm vm) {
            for (Obj window : Globals.windows(vm)) {
                if (!Listeners.of(vm, window, "storage").isEmpty()) {
                    throw vm.notModelled("the storage event");
                }
            }
        }

        @Override
        public void trace(Tracer tracer) {}
    }

    /** The page's windows share both areas, except that an opened window has a session of its own. */
    static Obj of(Vm vm, Obj window, Global.Link area) {
        Obj page = Globals.get(vm, 0);
        boolean shares = Global.of(vm, window).agent() == Global.of(vm, page).agent()
                && (area == Global.Link.LOCAL_STORAGE || page.equals(WindowScope.relation(vm, window, "top")));
        if (!shares) {
            throw vm.notModelled("the storage of another origin or session");
        }
        return Global.part(vm, page, area, () -> vm.newObject(PROTOTYPE, new Storage(TreeMap.empty())));
    }

    private static void declare(Declaration d) {
        WebIdl.prototype(d, "Storage", CONSTRUCTOR);
        d.getter("length", (vm, args) -> Num.of(read(vm, args).items.size()));
        d.method("key", 1, (vm, args) -> {
            List<String> names = read(vm, args).names(vm);
            long index = vm.toUint32(args.get(0));
            return index < names.size() ? Str.of(names.get((int) index)) : Value.NULL;
        });
        d.method("getItem", 1, (vm, args) -> {
            String name = name(vm, args);
            return Members.orNull(read(vm, args).items.get(name).getOrNull());
        });
        d.method("setItem", 2, (vm, args) -> {
            String name = name(vm, args);
            String value = vm.toText(args.get(1));
            return store(vm, args.thisValue(), read(vm, args).items.put(name, value));
        });
        d.method("removeItem", 1, (vm, args) -> {
            String name = name(vm, args);
            return store(vm, args.thisValue(), read(vm, args).items.remove(name));
        });
        d.method(
                "clear",
                0,
                (vm, args) -> store(vm, args.thisValue(), read(vm, args).items.take(0)));
    }

    private static String name(Vm vm, Args args) {
        return vm.toText(args.get(0));
    }

    private static Storage read(Vm vm, Args args) {
        return Receiver.slots(vm, args, Storage.class, "Storage");
    }

    private static Value store(Vm vm, Value self, TreeMap<String, String> items) {
        vm.spend(items.size());
        if (items.foldLeft(0L, (size, item) -> size + item._1.length() + item._2.length()) > SAFE_SIZE) {
            throw vm.notModelled("the quota of a storage");
        }
        vm.setSlots((Obj) self, new Storage(items));
        if (Globals.windows(vm).size() > 1) {
            Async.onArrival(vm, "storage event", 0, new Notice());
        }
        return Value.UNDEFINED;
    }

    @Override
    public @Nullable Value lookUp(Vm vm, Str name) {
        return items.get(name.text()).map(Str::of).getOrNull();
    }

    @Override
    public List<String> names(Vm vm) {
        if (items.size() > 1) {
            Embedding.of(vm).sampled("the order of a storage's keys");
        }
        return items.keySet().toJavaList();
    }

    @Override
    public boolean set(Vm vm, Obj self, Key key, Value value, Value receiver) {
        if (!(key instanceof Str name) || !receiver.equals(self)) {
            return Ordinary.set(vm, self, key, value, receiver);
        }
        if (vm.has(vm.intrinsic(PROTOTYPE), key)) {
            throw vm.notModelled("assigning to a storage's " + name);
        }
        String text = vm.toText(value);
        store(vm, self, vm.require(self, Storage.class).items.put(name.text(), text));
        return true;
    }

    @Override
    public boolean delete(Vm vm, Obj self, Key key) {
        if (key instanceof Str name && items.containsKey(name.text())) {
            store(vm, self, items.remove(name.text()));
        }
        return Ordinary.delete(vm, self, key);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(items.size());
        items.forEach((name, value) -> {
            tracer.text(name);
            tracer.text(value);
        });
    }
}
