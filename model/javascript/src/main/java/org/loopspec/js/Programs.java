package org.loopspec.js;

import java.util.List;

/** Running scripts, function bodies and modules. */
public interface Programs extends Facet {
    /** Runs a classic script, and gives the value of its last expression statement. */
    default Value runScript(Program script, Obj global) {
        throw vm().notModelled("scripts");
    }

    /** The function whose body a program is. */
    default Obj instantiate(Program functionBody, Obj global) {
        throw vm().notModelled("scripts");
    }

    /** A module record, not yet linked. */
    default Obj newModule(Program module, Obj global) {
        throw vm().notModelled("modules");
    }

    /**
     * A module that is evaluated by calling {@code load}. The result is its default export, and the result's
     * properties of the given names are its other exports.
     */
    default Obj syntheticModule(String file, List<String> names, Obj load) {
        throw vm().notModelled("modules");
    }

    /** Resolves a module's imports, and theirs, through the embedder. A missing export throws a SyntaxError. */
    default void linkModule(Obj module) {
        throw vm().notModelled("modules");
    }

    /** Evaluates a linked module, and gives the promise of its completion. */
    default Obj evaluateModule(Obj module) {
        throw vm().notModelled("modules");
    }

    default Obj namespace(Obj module) {
        throw vm().notModelled("modules");
    }
}
