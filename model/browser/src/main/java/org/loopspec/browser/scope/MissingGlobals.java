package org.loopspec.browser.scope;

import io.vavr.Lazy;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.api.FeatureTests;
import org.loopspec.browser.dom.tree.ResourceTable;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Exotic;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Key;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/**
 * The slots of a prototype of the global object, which stand in for every name that Chromium has and the model lacks.
 * The names are many, so they are read only when a program asks for a global that the model does not have. In their
 * file, {@code name(2)} is a function, {@code name{}} an object, {@code name!} one that Firefox lacks, and {@code -name}
 * one that only Firefox has.
 */
public final class MissingGlobals implements Exotic {
    public static final MissingGlobals WINDOW = new MissingGlobals("window-globals.txt");
    static final MissingGlobals WORKER = new MissingGlobals("worker-globals.txt");

    private static final Map<String, Intrinsic> STAND_INS = new ConcurrentHashMap<>();

    /** Each name with its marks. */
    @Untraced("they are constants")
    private final Lazy<Map<String, String>> words;

    /** The slots of an object that stands in for a real one. It can be passed around, but has no members to give. */
    private record Opaque(String name) implements Exotic {
        @Override
        public boolean has(Vm vm, Obj self, Key key) {
            if (key instanceof Str && !Exotic.super.has(vm, self, key)) {
                throw vm.notModelled(name + "." + key);
            }
            return Exotic.super.has(vm, self, key);
        }

        @Override
        public Value get(Vm vm, Obj self, Key key, Value receiver) {
            return has(vm, self, key) ? Exotic.super.get(vm, self, key, receiver) : Value.UNDEFINED;
        }

        @Override
        public boolean set(Vm vm, Obj self, Key key, Value value, Value receiver) {
            if (key.toString().startsWith("on")) {
                throw vm.notModelled(name + "." + key);
            }
            return Exotic.super.set(vm, self, key, value, receiver);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.text(name);
        }
    }

    private MissingGlobals(String resource) {
        words = Lazy.of(() -> read(resource));
    }

    private static Map<String, String> read(String resource) {
        Map<String, String> words = new HashMap<>();
        for (String word : Tokens.split(ResourceTable.text("/org/loopspec/browser/scope/" + resource))) {
            int end = word.indexOf('(') > 0
                    ? word.indexOf('(')
                    : word.indexOf('{') > 0 ? word.indexOf('{') : word.indexOf('!');
            words.put(word.substring(word.startsWith("-") ? 1 : 0, end < 0 ? word.length() : end), word);
        }
        return words;
    }

    /** The entry of a global that Chromium has and the model lacks, or null. */
    private @Nullable String lacking(Vm vm, Obj self, Key key) {
        String word = key instanceof Str name && !Exotic.super.has(vm, self, key)
                ? words.get().get(name.text())
                : null;
        if (word != null && (word.startsWith("-") || word.endsWith("!"))) {
            FeatureTests.note(vm, key.toString());
        }
        return word == null || word.startsWith("-") ? null : word;
    }

    @Override
    public boolean has(Vm vm, Obj self, Key key) {
        return Exotic.super.has(vm, self, key) || lacking(vm, self, key) != null;
    }

    @Override
    public Value get(Vm vm, Obj self, Key key, Value receiver) {
        String word = lacking(vm, self, key);
        if (word == null) {
            return Exotic.super.get(vm, self, key, receiver);
        }
        if (!word.contains("(") && !word.contains("{")) {
            throw vm.notModelled(key.toString());
        }
        return vm.intrinsic(STAND_INS.computeIfAbsent(key.toString(), name -> standIn(name, word)));
    }

    private static Intrinsic standIn(String name, String word) {
        if (!word.contains("(")) {
            return opaque(name, Intrinsics.OBJECT_PROTOTYPE);
        }
        int length = Integer.parseInt(word.substring(word.indexOf('(') + 1, word.indexOf(')')));
        Native.Body refuse = (vm, args) -> {
            throw vm.notModelled(name);
        };
        if (Character.isLowerCase(name.charAt(0))) {
            return Intrinsic.of("unmodelled " + name, d -> d.function(name, length, refuse));
        }
        Intrinsic prototype = opaque(name + ".prototype", Intrinsics.OBJECT_PROTOTYPE);
        Intrinsic statics = opaque(name, Intrinsics.FUNCTION_PROTOTYPE);
        return Intrinsic.of("unmodelled interface " + name, d -> {
            d.constructor(name, length, prototype, refuse).callable();
            d.inherits(statics);
        });
    }

    private static Intrinsic opaque(String name, Intrinsic parent) {
        return Intrinsic.of("unmodelled " + name, d -> {
            d.inherits(parent);
            d.slots(new Opaque(name));
        });
    }

    /** A program may bring its own version of an interface, but a handler would never be called. */
    @Override
    public boolean set(Vm vm, Obj self, Key key, Value value, Value receiver) {
        if (key.toString().startsWith("on") && lacking(vm, self, key) != null) {
            throw vm.notModelled(key.toString());
        }
        return Exotic.super.set(vm, self, key, value, receiver);
    }

    @Override
    public void trace(Tracer tracer) {}
}
