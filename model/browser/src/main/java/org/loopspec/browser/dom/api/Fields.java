package org.loopspec.browser.dom.api;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The slots of an object that only has read-only attributes, such as an observer's entry. */
public final class Fields implements Slots {
    private final Map<String, Value> values = new TreeMap<>();

    /** Adds an attribute while the object is being made. One that is null, or left out, needs real layout. */
    public Fields with(String name, @Nullable Value value) {
        if (value != null) {
            values.put(name, value);
        }
        return this;
    }

    public Obj build(Vm vm, String interfaceName) {
        return vm.newObject(Interfaces.prototype(interfaceName), this);
    }

    static void declare(Members members, String interfaceName) {
        for (InterfaceTable.Entry member : InterfaceTable.members(interfaceName)) {
            String name = member.name();
            if (member.sort() != InterfaceTable.Sort.READ_ONLY && member.sort() != InterfaceTable.Sort.WRITABLE) {
                continue;
            }
            members.attribute(name, call -> {
                Value value = call.self(Fields.class).values.get(name);
                if (value == null) {
                    throw call.vm().notModelled(interfaceName + "." + name + ", which needs layout,");
                }
                return value;
            });
        }
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(values.keySet().toString());
        tracer.values(values.values());
    }
}
