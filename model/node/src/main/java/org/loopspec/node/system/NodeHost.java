package org.loopspec.node.system;

import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.node.NodeOperations;

/** What the parts of Node ask of the embedding that puts them together. */
public interface NodeHost {
    static NodeHost of(Vm vm) {
        return (NodeHost) vm.embedder();
    }

    /** The running step, for scheduling work. */
    static NodeOperations loop(Vm vm) {
        vm.noteHostEffect();
        return of(vm).step();
    }

    NodeOperations step();

    Obj global();

    /** The exports of a module of Node's own, or undefined if it has none of that name. */
    Value builtinModule(String specifier);
}
