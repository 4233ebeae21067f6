package org.loopspec.checker.cause;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Vm;
import org.loopspec.loop.Place;
import org.loopspec.runtime.engine.Embedding;

/** Keeps track of the lines that led to the running code, through awaits and through callbacks. */
final class Callers {
    /** Of a longer chain, the nearest and the outermost lines are kept. */
    private static final int NEAREST = 5;

    private static final int OUTERMOST = 2;

    private final Vm vm;
    private final Map<Obj, List<Place>> ofCoroutines = new HashMap<>();
    private List<Place> ofCallback = List.of();

    Callers(Vm vm) {
        this.vm = vm;
    }

    /** The running line and those that led to it, nearest first, outside the host's own JavaScript and a page's frameworks. */
    List<Place> here() {
        Set<Place> lines = new LinkedHashSet<>();
        for (Site site : vm.callStack()) {
            lines.add(Embedding.placeOf(site));
        }
        lines.addAll(ofCallback);
        lines.remove(Place.HOST);
        if (vm.engine().isBrowser() && !lines.stream().allMatch(line -> Site.isLibrary(line.file()))) {
            lines.removeIf(line -> Site.isLibrary(line.file()));
        }
        List<Place> chain = new ArrayList<>(lines);
        if (chain.size() > NEAREST + OUTERMOST) {
            List<Place> middle = chain.subList(2, chain.size());
            middle.removeIf(line -> Site.isLibrary(line.file()));
        }
        if (chain.size() > NEAREST + OUTERMOST) {
            chain.subList(NEAREST, chain.size() - OUTERMOST).clear();
        }
        return chain;
    }

    /** A callback begins that was scheduled from these lines. */
    void enter(List<Place> scheduledFrom) {
        ofCallback = scheduledFrom;
    }

    void suspended(Obj coroutine) {
        if (!ofCoroutines.containsKey(coroutine)) {
            List<Place> chain = here();
            ofCoroutines.put(coroutine, chain.subList(Math.min(1, chain.size()), chain.size()));
        }
    }

    /** What goes on after an {@code await} was called by whoever called its function. */
    void resumed(Obj coroutine) {
        ofCallback = ofCoroutines.getOrDefault(coroutine, ofCallback);
    }

    /** An async function has ended. */
    void forget(Obj coroutine) {
        ofCoroutines.remove(coroutine);
    }
}
