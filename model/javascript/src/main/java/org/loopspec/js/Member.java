package org.loopspec.js;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One property in a {@link Declaration}, and the ways to qualify it. */
public final class Member {
    private final List<Key> keys = new ArrayList<>(1);
    private int attributes;
    private int since;
    private int until = Integer.MAX_VALUE;

    Value value = Value.UNDEFINED;

    /** The method, or the setter if there is a getter. */
    @Nullable
    Native function;

    @Nullable
    Native getter;

    Property.@Nullable Deferred deferred;

    Member(Key key, int attributes) {
        keys.add(key instanceof Str name ? Str.interned(name.text()) : key);
        this.attributes = attributes;
    }

    /** Leaves it out of engines older than this version of Node. */
    public Member since(int version) {
        since = version;
        return this;
    }

    /** Leaves it out of this version of Node and newer engines. */
    public Member until(int version) {
        until = version;
        return this;
    }

    /** Puts the same value under a second key. */
    public Member alias(Key key) {
        keys.add(key);
        return this;
    }

    public Member alias(String name) {
        return alias(Str.of(name));
    }

    /** Sets all attributes, from the constants of {@link Property}. */
    public Member attributes(int all) {
        attributes = all;
        return this;
    }

    public Member enumerable() {
        return attributes(attributes | Property.ENUMERABLE);
    }

    public Member readOnly() {
        return attributes(attributes & ~Property.WRITABLE);
    }

    /** Lets arguments from this position on stay {@link Symbolic}. */
    public Member passingFrom(int position) {
        function = requireNonNull(function).passingFrom(position);
        return this;
    }

    /** Lets the argument at this position be an {@link OpenText}, which the function must settle or drop. */
    public Member messageAt(int position) {
        function = requireNonNull(function).withMessageAt(position);
        return this;
    }

    /** Lets a constructor be called without {@code new} too. */
    public Member callable() {
        return use(Native.Use.BOTH);
    }

    Member use(Native.Use use) {
        function = requireNonNull(function).usedTo(use);
        return this;
    }

    void addTo(ObjectCell cell, Realm realm, String owner) {
        if (realm.engine.since(since) && !realm.engine.since(until)) {
            Property property = property(realm, owner);
            for (Key key : keys) {
                cell.putNamed(key, property.content(), property.attributes());
            }
        }
    }

    private Property property(Realm realm, String owner) {
        if (deferred != null) {
            return Property.deferred(deferred, attributes);
        }
        Value main = function == null ? value : object(function, realm, owner);
        return getter == null
                ? Property.data(main, attributes)
                : Property.accessor(object(getter, realm, owner), main, attributes);
    }

    private static Obj object(Native code, Realm realm, String owner) {
        return Realm.unbuilt(String.join("#", owner, code.name), () -> code.cell(Cell.PRISTINE, realm, Args.NONE));
    }
}
