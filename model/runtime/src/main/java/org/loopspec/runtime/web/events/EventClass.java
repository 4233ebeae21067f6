package org.loopspec.runtime.web.events;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.clone.Transferable;
import org.loopspec.runtime.web.events.EventState.Flag;

/** An interface of events: its constructor, its prototype, and the attributes that it adds to its parent's. */
public final class EventClass {
    public static final EventClass EVENT = new EventClass(
            "Event", null, List.of(), new Extras(EventMembers::declarePhases, d -> {}, EventMembers::declare));
    public static final EventClass CUSTOM_EVENT = EVENT.extend(
            "CustomEvent",
            d -> {
                if (d.engine().isBrowser()) {
                    EventClass.CUSTOM_EVENT.initializer(d, "initCustomEvent", "detail");
                }
            },
            new Field("detail", Value.NULL));
    public static final EventClass MESSAGE_EVENT = EVENT.extend(
            "MessageEvent",
            d -> {
                EventClass.MESSAGE_EVENT.initializer(
                        d, "initMessageEvent", "data", "origin", "lastEventId", "source", "ports");
                if (d.engine().isBrowser()) {
                    d.unmodelled("userActivation");
                }
            },
            new Field("data", Value.NULL),
            new Field("origin", Str.EMPTY),
            new Field("lastEventId", Str.EMPTY),
            new Field("source", Value.NULL),
            new Field("ports", Value.NULL));
    public static final EventClass ERROR_EVENT = EVENT.extend(
            "ErrorEvent",
            new Field("message", Str.EMPTY),
            new Field("filename", Str.EMPTY),
            new Field("lineno", Num.of(0)),
            new Field("colno", Num.of(0)),
            new Field("error", Value.UNDEFINED));

    /**
     * What an interface declares besides its fields.
     *
     * @param statics the members of its constructor
     * @param defaults members of its prototype that fields may replace
     * @param members those that may replace fields
     */
    public record Extras(
            Consumer<Declaration> statics, Consumer<Declaration> defaults, Consumer<Declaration> members) {}

    /**
     * A read-only attribute. What a program gives for it is converted to the type of its default.
     *
     * @param interfaceName what it must be an instance of, unless it is null; empty for anything
     */
    public record Field(String name, Value initial, String interfaceName) {
        public Field(String name, Value initial) {
            this(name, initial, "");
        }

        private Value convert(Vm vm, Value given) {
            if (name.equals("ports")) {
                return ports(vm, given);
            }
            if (given.isUndefined()) {
                return initial;
            }
            if (!interfaceName.isEmpty() && !given.isNullish() && !WebIdl.isInstance(vm, given, interfaceName)) {
                throw vm.typeError("Failed to convert the value of '" + name + "' to '" + interfaceName + "'.");
            }
            if (initial instanceof Str) {
                return vm.toStr(given);
            }
            if (initial instanceof Num) {
                double number = vm.toNumber(given);
                if (number != (int) number) {
                    vm.embedder().sampled("how the " + name + " of an event is rounded");
                }
                return Num.of(number);
            }
            return initial instanceof Bool ? Bool.of(vm.toBoolean(given)) : given;
        }
    }

    private final String name;
    private final @Nullable EventClass parent;
    private final List<Field> ownFields;
    private final Extras extras;
    private final Intrinsic constructor;
    private final Intrinsic prototype;

    private EventClass(String name, @Nullable EventClass parent, List<Field> ownFields, Extras extras) {
        this.name = name;
        this.parent = parent;
        this.ownFields = ownFields;
        this.extras = extras;
        this.constructor = Intrinsic.of(name, this::declareConstructor);
        this.prototype = Intrinsic.of(name.concat(".prototype"), this::declarePrototype);
    }

    public EventClass extend(String subclass, Field... fields) {
        return extend(subclass, d -> {}, fields);
    }

    /** A subclass whose prototype has more members than its fields, or some that are not modelled. */
    public EventClass extend(String subclass, Consumer<Declaration> moreMembers, Field... fields) {
        return extend(subclass, new Extras(d -> {}, d -> {}, moreMembers), List.of(fields));
    }

    public EventClass extend(String subclass, Extras more, List<Field> fields) {
        return new EventClass(subclass, this, fields, more);
    }

    /** Declares a method of old, such as {@code initCustomEvent}, whose later arguments set these fields. */
    public void initializer(Declaration d, String method, String... fields) {
        d.method(method, 1, (vm, args) -> {
            if (!EventMembers.read(vm, args).is(Flag.DISPATCHING)) {
                EventMembers.initEvent(vm, args);
                for (int i = 0; i < fields.length; i++) {
                    Value value = field(fields[i]).convert(vm, args.get(3 + i));
                    vm.edit((Obj) args.thisValue(), EventState.class).fields.put(fields[i], value);
                }
            }
            return Value.UNDEFINED;
        });
    }

    private Field field(String wanted) {
        return ownFields.stream()
                .filter(field -> field.name.equals(wanted))
                .findFirst()
                .orElseGet(() -> requireNonNull(parent).field(wanted));
    }

    /** The frozen array of a message's ports. */
    private static Obj ports(Vm vm, Value given) {
        Obj ports = vm.newArray(given.isUndefined() ? List.of() : vm.toList(given));
        for (Value port : vm.elementsOf(ports)) {
            if (!vm.hasSlots(port, Transferable.class)) {
                throw vm.typeError("Failed to convert value to 'MessagePort'.");
            }
        }
        if (vm.engine().isBrowser()) {
            for (int i = 0; i < vm.lengthOf(ports); i++) {
                vm.define(ports, Str.of(i), Property.data(vm.get(ports, i), Property.ENUMERABLE));
            }
            vm.define(ports, Str.of("length"), Property.data(Num.of(vm.lengthOf(ports)), 0));
            vm.tryPreventExtensions(ports);
        }
        return ports;
    }

    /** Whether events note when they were made, as they do once a program has asked. */
    public static boolean areStamped(Vm vm) {
        return !EventMembers.NO_TIME_STAMPS.holds(vm);
    }

    public Intrinsic constructor() {
        return constructor;
    }

    public Intrinsic prototype() {
        return prototype;
    }

    /** An event that the host makes. Fields that are not given have their defaults. */
    public Obj create(Vm vm, String type, Map<String, ? extends Value> fields, Flag... flags) {
        EventState state = new EventState(type);
        Collections.addAll(state.flags, flags);
        fill(
                vm,
                state,
                field -> field.equals("ports") && fields.containsKey(field) ? fields.get(field) : Value.UNDEFINED);
        fields.forEach((field, value) -> {
            if (!field.equals("ports")) {
                state.fields.replace(field, value);
            }
        });
        return EventMembers.stamped(vm, vm.newObject(prototype, state));
    }

    private void fill(Vm vm, EventState state, Function<String, Value> given) {
        if (parent != null) {
            parent.fill(vm, state, given);
        }
        for (Field field : ownFields) {
            state.fields.put(field.name, field.convert(vm, given.apply(field.name)));
        }
    }

    private Value construct(Vm vm, Args args) {
        if (args.count() == 0) {
            throw NodeErrors.missingArgs(vm, "type");
        }
        Plain.require(
                vm,
                !(args.get(0) instanceof Symbol)
                        && (!this.equals(MESSAGE_EVENT) || args.get(1).isNullish() || args.get(1) instanceof Obj),
                name);
        EventState state = new EventState(vm.toText(args.get(0)));
        Value init = Validate.dictionary(vm, args.get(1), "options");
        Plain.require(vm, !vm.isArray(init) && !vm.isCallable(init), name);
        if (this.equals(MESSAGE_EVENT)) {
            Plain.require(
                    vm,
                    Validate.option(vm, init, "source").isNullish()
                            && Validate.option(vm, init, "ports").isUndefined(),
                    name);
        }
        state.set(Flag.BUBBLES, vm.toBoolean(Validate.option(vm, init, "bubbles")));
        state.set(Flag.CANCELABLE, vm.toBoolean(Validate.option(vm, init, "cancelable")));
        state.set(Flag.COMPOSED, vm.toBoolean(Validate.option(vm, init, "composed")));
        fill(vm, state, field -> Validate.option(vm, init, field));
        return EventMembers.stamped(vm, vm.newInstance(args, prototype, state));
    }

    private void declareConstructor(Declaration d) {
        WebIdl.constructor(d, name, 1, prototype, this::construct);
        extras.statics.accept(d);
        if (parent != null) {
            d.inherits(parent.constructor);
        }
    }

    private void declarePrototype(Declaration d) {
        if (parent != null) {
            d.inherits(parent.prototype);
        }
        WebIdl.prototype(d, name, constructor);
        extras.defaults.accept(d);
        for (Field field : ownFields) {
            d.getter(field.name, (vm, args) -> EventMembers.read(vm, args).field(field.name));
        }
        extras.members.accept(d);
    }
}
