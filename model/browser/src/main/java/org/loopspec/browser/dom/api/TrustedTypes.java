package org.loopspec.browser.dom.api;

import java.util.List;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.js.Bool;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** Trusted Types, with no policy enforced. A trusted value is its text wherever a string is wanted. */
public final class TrustedTypes {
    private static final List<String> KINDS = List.of("HTML", "Script", "ScriptURL");

    /** The slots of a policy. Its rules are the functions that it was given, in the order of the kinds. */
    private record Policy(Str name, List<Value> rules) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.value(name);
            tracer.values(rules);
        }
    }

    private record Trusted(String kind, Str text) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.text(kind);
            tracer.value(text);
        }
    }

    /** The global {@code trustedTypes}. */
    public static final Intrinsic FACTORY =
            Intrinsic.of("trustedTypes", d -> d.inherits(Interfaces.prototype("TrustedTypePolicyFactory")));

    private TrustedTypes() {}

    static void declare(Members m, String name) {
        switch (name) {
            case "TrustedTypePolicyFactory" -> factory(m);
            case "TrustedTypePolicy" -> {
                m.attribute("name", call -> call.self(Policy.class).name);
                KINDS.forEach(kind -> m.method("create" + kind, 1, call -> create(call, kind)));
            }
            default -> {
                m.method("toString", 0, call -> call.self(Trusted.class).text);
                m.method("toJSON", 0, call -> call.self(Trusted.class).text);
            }
        }
    }

    private static void factory(Members m) {
        m.method("createPolicy", 1, call -> {
            Str name = Str.of(call.text(0));
            List<Value> rules =
                    KINDS.stream().map(kind -> call.option(1, "create" + kind)).toList();
            return call.vm().newObject(Interfaces.prototype("TrustedTypePolicy"), new Policy(name, rules));
        });
        m.attribute("emptyHTML", call -> trusted(call.vm(), "HTML", Str.EMPTY));
        m.attribute("emptyScript", call -> trusted(call.vm(), "Script", Str.EMPTY));
        for (String kind : KINDS) {
            m.method("is" + kind, 1, call -> {
                Trusted value = call.vm().slots(call.get(0), Trusted.class);
                return Bool.of(value != null && value.kind.equals(kind));
            });
        }
    }

    private static Value create(Call call, String kind) {
        Policy policy = call.self(Policy.class);
        Value rule = policy.rules.get(KINDS.indexOf(kind));
        if (!call.vm().isCallable(rule)) {
            throw DomError.type("Policy " + policy.name + "'s TrustedTypePolicyOptions did not specify a 'create" + kind
                    + "' member.");
        }
        Value[] arguments = call.args().from(0);
        arguments[0] = Str.of(call.text(0));
        Value made = call.vm().call(rule, Value.UNDEFINED, arguments);
        return trusted(call.vm(), kind, made.isNullish() ? Str.EMPTY : call.vm().toStr(made));
    }

    private static Obj trusted(Vm vm, String kind, Str text) {
        return vm.newObject(Interfaces.prototype("Trusted" + kind), new Trusted(kind, text));
    }
}
