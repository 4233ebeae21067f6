package org.loopspec.node.http;

import io.vavr.collection.Vector;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Operator;
import org.loopspec.runtime.engine.Embedding;

/** The parsers of a server's connections, in the order in which their last messages began. */
record ConnectionsList(Vector<Obj> parsers) implements Slots {
    static final Intrinsic CONSTRUCTOR = Intrinsic.of(
            "ConnectionsList",
            d -> d.constructor(
                    "ConnectionsList",
                    0,
                    ConnectionsList.PROTOTYPE,
                    (vm, args) -> vm.newObject(ConnectionsList.PROTOTYPE, new ConnectionsList(Vector.empty()))));

    private static final Intrinsic PROTOTYPE = Intrinsic.of("ConnectionsList.prototype", d -> {
        d.instancesOf(CONSTRUCTOR);
        d.method("all", 0, (vm, args) -> array(vm, of(vm, args).sortBy(parsing -> !isIdle(parsing))));
        d.method("idle", 0, (vm, args) -> array(vm, of(vm, args).filter(ConnectionsList::isIdle)));
        d.method("active", 0, (vm, args) -> array(vm, of(vm, args).filter(ConnectionsList::isActive)));
        d.method("expired", 0, ConnectionsList::expired);
    });

    /** A connection, or a message on it, begins. */
    static void start(Parsing parsing) {
        Obj list = parsing.state().connections;
        if (list != null && !parsing.state().isRemoved) {
            Vm vm = parsing.vm();
            parsing.edit().startedAt = Embedding.of(vm).wallClock().monotonic();
            parsing.edit().hasExpired = false;
            Vector<Obj> parsers = vm.require(list, ConnectionsList.class).parsers;
            if (parsers.isEmpty() || !parsers.last().equals(parsing.object())) {
                vm.setSlots(
                        list,
                        new ConnectionsList(parsers.remove(parsing.object()).append(parsing.object())));
            }
        }
    }

    static void remove(Parsing parsing) {
        Obj list = parsing.state().connections;
        if (list != null) {
            Vm vm = parsing.vm();
            parsing.edit().startedAt = Value.UNDEFINED;
            vm.setSlots(
                    list,
                    new ConnectionsList(
                            vm.require(list, ConnectionsList.class).parsers.remove(parsing.object())));
        }
    }

    private static Vector<Parsing> of(Vm vm, Args args) {
        return vm.require(args.thisValue(), ConnectionsList.class, "of ConnectionsList")
                .parsers
                .map(parser -> new Parsing(vm, parser));
    }

    private static Obj array(Vm vm, Vector<Parsing> parsers) {
        return vm.newArray(parsers.map(Parsing::object).asJava());
    }

    private static boolean isIdle(Parsing parsing) {
        return parsing.state().startedAt.isUndefined();
    }

    private static boolean isActive(Parsing parsing) {
        return !isIdle(parsing) && !parsing.state().hasExpired;
    }

    /** The arguments are the milliseconds that the headers and the whole request may take, or 0 for any. */
    private static Value expired(Vm vm, Args args) {
        long forHeaders = vm.toUint32(args.get(0));
        long forRequest = vm.toUint32(args.get(1));
        boolean areSwapped = forRequest > 0 && forHeaders > forRequest;
        long whole = areSwapped ? forHeaders : forRequest;
        long headers = areSwapped ? forRequest : forHeaders > 0 ? forHeaders : whole;
        Vector<Parsing> active = of(vm, args).filter(ConnectionsList::isActive);
        if (active.isEmpty() || headers == 0) {
            return vm.newArray();
        }
        Value now = Embedding.of(vm).wallClock().monotonic();
        Vector<Parsing> late = active.filter(parsing -> {
            long limit = parsing.state().hasAllHeaders ? whole : headers;
            Value taken = vm.operate(Operator.SUBTRACT, now, parsing.state().startedAt);
            return limit > 0 && vm.toBoolean(vm.operate(Operator.GREATER, taken, Num.of(limit)));
        });
        late.forEach(parsing -> parsing.edit().hasExpired = true);
        return array(vm, late);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.values(parsers);
    }
}
