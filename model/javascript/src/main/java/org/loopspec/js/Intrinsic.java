package org.loopspec.js;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** The static key of a built-in object. The object is built from its declaration when it is first looked into. */
public final class Intrinsic {
    private static final AtomicInteger COUNT = new AtomicInteger();

    final int index = COUNT.getAndIncrement();
    final String name;
    final Consumer<Declaration> declaration;

    private Intrinsic(String name, Consumer<Declaration> declaration) {
        this.name = name;
        this.declaration = declaration;
    }

    /** The name identifies the object in fingerprints and messages, so no two in one engine may share it. */
    public static Intrinsic of(String name, Consumer<Declaration> declaration) {
        return new Intrinsic(name, declaration);
    }

    @Override
    public String toString() {
        return name;
    }
}
