package org.loopspec.node.library;

import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.StandIns;

/**
 * The array buffer that the library cuts small Buffers from. How much of it real Node has used when a program starts is not
 * known, so a Buffer's place in it is a {@linkplain StandIns stand-in}.
 */
public final class BufferPool {
    private BufferPool() {}

    public static void noteOffsetRead(Vm vm, Obj buffer, int offset) {
        if (Library.isOn(vm) && isPool(vm, buffer)) {
            StandIns.note(vm, Integer.toString(offset), "the place of a Buffer in its pool");
        }
    }

    private static boolean isPool(Vm vm, Obj buffer) {
        Value symbols = vm.get(Library.binding(vm, "util"), "privateSymbols");
        return vm.get(symbols, "untransferable_object_private_symbol") instanceof Key mark && vm.hasOwn(buffer, mark);
    }
}
