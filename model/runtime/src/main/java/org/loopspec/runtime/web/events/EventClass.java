package org.loopspec.runtime.web.events;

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
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Plain;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.web.events.EventState.Flag;

/** An interface of events: its constructor, its prototype, and the attributes that it adds to its parent's. */
public final class EventClass {
    public static final EventClass EVENT = new EventClass("Event", null, List.of(), EventMembers::declare);
    public static final EventClass CUSTOM_EVENT =
            EVENT.extend("CustomEvent", d -> browserOnly(d, "initCustomEvent"), new Field("detail", Value.NULL));
    public static final EventClass MESSAGE_EVENT = EVENT.extend(
            "MessageEvent",
            d -> d.unmodelled("initMessageEvent"),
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

    /** A read-only attribute. What a program gives for it is converted to the type of its default. */
    public record Field(String name, Value initial) {
        private Value convert(Vm vm, Value given) {
            if (given.isUndefined()) {
                return name.equals("ports") ? vm.newArray() : initial;
            }
            if (initial instanceof Str) {
                return vm.toStr(given);
            }
            if (initial instanceof Num) {
                return Num.of(vm.toNumber(given));
            }
            return initial instanceof Bool ? Bool.of(vm.toBoolean(given)) : given;
        }
    }

    private final String name;
    private final @Nullable EventClass parent;
    private final List<Field> ownFields;
    private final Consumer<Declaration> members;
    private final Intrinsic constructor;
    private final Intrinsic prototype;

    private EventClass(String name, @Nullable EventClass parent, List<Field> ownFields, Consumer<Declaration> members) {
        this.name = name;
        this.parent = parent;
        this.ownFields = ownFields;
        this.members = members;
        this.constructor = Intrinsic.of(name, this::declareConstructor);
        this.prototype = Intrinsic.of(name.concat(".prototype"), this::declarePrototype);
    }

    public EventClass extend(String subclass, Field... fields) {
        return extend(subclass, d -> {}, fields);
    }

    /** A subclass whose prototype has more members than its fields, or some that are not modelled. */
    public EventClass extend(String subclass, Consumer<Declaration> moreMembers, Field... fields) {
        return new EventClass(subclass, this, List.of(fields), moreMembers);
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
        fill(vm, state, field -> fields.containsKey(field) ? fields.get(field) : Value.UNDEFINED);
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
        d.constructor(name, 1, prototype, this::construct);
        if (parent == null) {
            EventMembers.declarePhases(d);
        } else {
            d.inherits(parent.constructor);
        }
    }

    private void declarePrototype(Declaration d) {
        if (parent != null) {
            d.inherits(parent.prototype);
        }
        d.instancesOf(constructor);
        d.tag(name);
        d.enumerable();
        for (Field field : ownFields) {
            d.getter(field.name, (vm, args) -> EventMembers.read(vm, args).field(field.name));
        }
        members.accept(d);
    }

    private static void browserOnly(Declaration d, String member) {
        if (d.engine().isBrowser()) {
            d.unmodelled(member);
        }
    }
}
