package org.loopspec.browser.scope;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.loopspec.js.Exotic;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/**
 * The slots of a prototype of the global object, which refuse every name that Chromium has and the model lacks. The
 * names are many, so they are read only when a program asks for a global that the model does not have.
 */
final class MissingGlobals implements Exotic {
    static final MissingGlobals WINDOW = new MissingGlobals("window-globals.txt");
    static final MissingGlobals WORKER = new MissingGlobals("worker-globals.txt");

    private final io.vavr.Lazy<Set<String>> names;

    private MissingGlobals(String resource) {
        names = io.vavr.Lazy.of(() -> read(resource));
    }

    private static Set<String> read(String resource) {
        try (InputStream in = Objects.requireNonNull(MissingGlobals.class.getResourceAsStream(resource))) {
            return Set.copyOf(List.of(new String(in.readAllBytes(), UTF_8).split("\\s+")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean lacks(Vm vm, Obj self, Key key) {
        return key instanceof Str name
                && !Exotic.super.has(vm, self, key)
                && names.get().contains(name.text());
    }

    @Override
    public boolean has(Vm vm, Obj self, Key key) {
        return Exotic.super.has(vm, self, key) || lacks(vm, self, key);
    }

    @Override
    public Value get(Vm vm, Obj self, Key key, Value receiver) {
        if (lacks(vm, self, key)) {
            throw vm.notModelled(key.toString());
        }
        return Exotic.super.get(vm, self, key, receiver);
    }

    /** A program may bring its own version of an interface, but a handler would never be called. */
    @Override
    public boolean set(Vm vm, Obj self, Key key, Value value, Value receiver) {
        if (key.toString().startsWith("on") && lacks(vm, self, key)) {
            throw vm.notModelled(key.toString());
        }
        return Exotic.super.set(vm, self, key, value, receiver);
    }

    @Override
    public void trace(Tracer tracer) {}
}
