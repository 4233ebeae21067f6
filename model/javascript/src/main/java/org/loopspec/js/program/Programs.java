package org.loopspec.js.program;

import java.util.List;
import org.loopspec.js.Facet;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.interpret.Closure;
import org.loopspec.js.modules.Evaluation;
import org.loopspec.js.modules.Linker;
import org.loopspec.js.modules.ModuleRecord;
import org.loopspec.js.modules.Namespace;

/** Running scripts, function bodies and modules. */
public interface Programs extends Facet {
    /** Runs a classic script, and gives the value of its last expression statement. */
    default Value runScript(Program script, Obj global) {
        return vm().call(instantiate(script, global), global);
    }

    /** The function whose body a program is. */
    default Obj instantiate(Program functionBody, Obj global) {
        return Closure.create(vm(), functionBody.compiled.code(), new Value[0], global);
    }

    /** A module record, not yet linked. */
    default Obj newModule(Program module, Obj global) {
        return ModuleRecord.create(vm(), module.compiled, global);
    }

    /**
     * A module that is evaluated by calling {@code load}. The result is its default export, and the result's
     * properties of the given names are its other exports.
     */
    default Obj syntheticModule(String file, List<String> names, Obj load) {
        return ModuleRecord.synthetic(vm(), file, names, load);
    }

    /** Resolves a module's imports, and theirs, through the embedder. A missing export throws a SyntaxError. */
    default void linkModule(Obj module) {
        Linker.link(vm(), module);
    }

    /** Evaluates a linked module, and gives the promise of its completion. */
    default Obj evaluateModule(Obj module) {
        return Evaluation.evaluate(vm(), module);
    }

    default Obj namespace(Obj module) {
        return Namespace.of(vm(), module);
    }

    default Obj importMeta(Obj module) {
        return ModuleRecord.meta(vm(), module);
    }
}
