package org.loopspec.js.builtins.iterator;

import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** What an iterator over a collection gives for each entry. */
public enum View {
    KEYS,
    VALUES,
    ENTRIES;

    public Value of(Vm vm, Value key, Value value) {
        return switch (this) {
            case KEYS -> key;
            case VALUES -> value;
            case ENTRIES -> vm.newArray(key, value);
        };
    }
}
