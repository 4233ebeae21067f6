package org.loopspec.js;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The pristine intrinsics of one engine, which all heaps and threads share. */
final class Realm {
    private static final Map<Integer, Realm> BY_VERSION = new HashMap<>();

    /** The name of an intrinsic object, and how to build it. */
    record Origin(String name, long digest, Supplier<Cell> contents) {}

    final Engine engine;

    private final Set<String> names = new HashSet<>();
    private volatile @Nullable Obj[] objects = new Obj[0];

    private Realm(Engine engine) {
        this.engine = engine;
    }

    static synchronized Realm of(Engine engine) {
        return BY_VERSION.computeIfAbsent(engine.version(), version -> new Realm(engine));
    }

    Obj resolve(Intrinsic key) {
        @Nullable Obj[] known = objects;
        Obj object = key.index < known.length ? known[key.index] : null;
        return object != null ? object : add(key);
    }

    private synchronized Obj add(Intrinsic key) {
        @Nullable Obj[] known = Arrays.copyOf(objects, Math.max(objects.length, key.index + 1));
        Obj object = known[key.index];
        if (object == null) {
            if (!names.add(key.name)) {
                throw new IllegalStateException("Two intrinsics are named " + key.name);
            }
            object = unbuilt(key.name, () -> new Declaration(this, key).build());
            known[key.index] = object;
            objects = known;
        }
        return object;
    }

    static Obj unbuilt(String name, Supplier<Cell> contents) {
        return new Obj(new Origin(name, Tracer.digestOf(name), contents));
    }
}
