package org.loopspec.js;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The language in which an {@link Intrinsic} is declared. */
public final class Declaration {
    private final Realm realm;
    private final Intrinsic key;
    private @Nullable Obj prototype;
    private @Nullable Slots slots;
    private Value @Nullable [] elements;
    private boolean extensible = true;
    private final List<Member> members = new ArrayList<>();
    private int attributes = Property.METHOD;
    private Guard guard = (name, length, body) -> body;
    private @Nullable Member self;

    Declaration(Realm realm, Intrinsic key) {
        this.realm = realm;
        this.key = key;
        this.prototype = realm.resolve(Intrinsics.OBJECT_PROTOTYPE);
    }

    public Engine engine() {
        return realm.engine;
    }

    /** The object of another intrinsic, which this does not build. */
    public Obj intrinsic(Intrinsic other) {
        return realm.resolve(other);
    }

    /** Sets the prototype. For a function, call it after {@link #function} or {@link #constructor}. */
    public void inherits(@Nullable Intrinsic prototype) {
        this.prototype = prototype == null ? null : intrinsic(prototype);
    }

    public void preventExtensions() {
        extensible = false;
    }

    public void slots(Slots slots) {
        this.slots = slots;
    }

    /** Makes the object an array with these elements. */
    public void array(Value... elements) {
        inherits(Intrinsics.ARRAY_PROTOTYPE);
        this.elements = elements;
    }

    /** Makes all later members enumerable, as in Node's modules and in Web IDL. */
    public void enumerable() {
        attributes = Property.PLAIN;
    }

    /** Puts what all of a family of functions do, such as checking their arguments, around each one's body. */
    public interface Guard {
        Native.Body around(String name, int length, Native.Body body);
    }

    /** Applies to all later methods, and to the object itself if it is made a function. */
    public void guard(Guard around) {
        guard = around;
    }

    /** Makes the object itself a function. */
    public Member function(String name, int length, Native.Body body) {
        inherits(Intrinsics.FUNCTION_PROTOTYPE);
        Member function = new Member(Str.of(name), 0);
        function.function = Native.of(name, length, guard.around(name, length, body));

        self = function;
        return function;
    }

    /** Makes the object itself a constructor, which needs {@code new} unless it is {@link Member#callable}. */
    public Member constructor(String name, int length, Intrinsic prototype, Native.Body body) {
        constant("prototype", intrinsic(prototype));
        return constructor(name, length, body);
    }

    /** Makes the object itself a constructor without a {@code prototype} property. */
    public Member constructor(String name, int length, Native.Body body) {
        return function(name, length, body).use(Native.Use.CONSTRUCT);
    }

    /** Gives a prototype its {@code constructor} property. */
    public void instancesOf(Intrinsic constructor) {
        value("constructor", constructor).attributes(Property.METHOD);
    }

    /** Gives the object its {@code Symbol.toStringTag}. */
    public void tag(String tag) {
        value(Symbol.TO_STRING_TAG, Str.of(tag)).attributes(Property.CONFIGURABLE);
    }

    /** Gives a constructor the usual {@code Symbol.species}. */
    public void species() {
        getter(Symbol.SPECIES, (vm, args) -> args.thisValue());
    }

    public Member method(String name, int length, Native.Body body) {
        return method(Str.of(name), length, body);
    }

    public Member method(Key name, int length, Native.Body body) {
        Member member = add(name);
        member.function = Native.of(name.functionName(), length, guard.around(name.functionName(), length, body));
        return member;
    }

    public Member getter(String name, Native.Body getter) {
        return getter(Str.of(name), getter);
    }

    public Member getter(Key name, Native.Body getter) {
        Member member = add(name);
        member.getter = Native.of("get ".concat(name.functionName()), 0, getter);
        return member;
    }

    public Member accessor(String name, Native.Body getter, Native.Body setter) {
        return accessor(Str.of(name), getter, setter);
    }

    public Member accessor(Key name, Native.Body getter, Native.Body setter) {
        Member member = getter(name, getter);
        member.function = Native.of("set ".concat(name.functionName()), 1, setter);
        return member;
    }

    /** A property whose value is a primitive or an intrinsic's object. */
    public Member value(Key name, Value value) {
        Member member = add(name);
        member.value = value;
        return member;
    }

    public Member value(String name, Value value) {
        return value(Str.of(name), value);
    }

    public Member value(String name, Intrinsic value) {
        return value(name, intrinsic(value));
    }

    /** A property that is neither writable, enumerable nor configurable. */
    public Member constant(String name, Value value) {
        return value(name, value).attributes(0);
    }

    /** A property whose intrinsic's class is not even loaded until the property is read. */
    public Member lazy(String name, Supplier<Intrinsic> value) {
        Member member = add(Str.of(name));
        member.deferred = (vm, holder) -> vm.intrinsic(value.get());
        return member;
    }

    /** Properties that the real host has: reading one stops the run, but a program may replace it. */
    public void unmodelled(String... names) {
        refuse(names, false);
    }

    /** A method that the real host has. It can be read, copied and wrapped, and stops the run when it is called. */
    public Member unmodelledMethod(String name, int length) {
        return method(name, length, (vm, args) -> {
            throw vm.notModelled(qualified(name));
        });
    }

    /** Like {@link #unmodelled}, for properties such as {@code onerror} that have an effect when assigned. */
    public void unmodelledSetters(String... names) {
        refuse(names, true);
    }

    private void refuse(String[] names, boolean guardsWrites) {
        for (String name : names) {
            add(Str.of(name)).deferred = new Unmodelled(qualified(name), guardsWrites);
        }
    }

    private String qualified(String name) {
        return key.name.endsWith("global") ? name : String.join(".", key.name, name);
    }

    private Member add(Key name) {
        Member member = new Member(name, attributes);
        members.add(member);
        return member;
    }

    ObjectCell build() {
        key.declaration.accept(this);
        Native code = self == null ? null : self.function;
        ObjectCell cell =
                new ObjectCell(Cell.PRISTINE, prototype, code == null ? slots : new NativeFunction(code, Args.NONE));
        if (code != null) {
            cell.shareWith(code.properties().cell);
        }
        if (elements != null) {
            cell.asArray(new Elements(elements), elements.length);
        }
        if (!extensible) {
            cell.close();
        }
        for (Member member : members) {
            member.addTo(cell, realm, key.name);
        }
        return cell;
    }
}
