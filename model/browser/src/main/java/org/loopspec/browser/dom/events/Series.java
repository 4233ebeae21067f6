package org.loopspec.browser.dom.events;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.Steps;

/**
 * Pieces of work, one after another, with no pause after a piece that called nothing. It relies on each piece giving
 * null only from an advance that ran none of the program.
 */
public record Series(List<Steps> pieces) implements Steps {
    public static final Series DONE = new Series(List.of());

    public static Series of(Steps... pieces) {
        return new Series(List.of(pieces));
    }

    @Override
    public @Nullable Steps advance(Vm vm) {
        for (int i = 0; i < pieces.size(); i++) {
            Steps rest = pieces.get(i).advance(vm);
            if (rest != null) {
                List<Steps> left = new ArrayList<>(pieces.subList(i, pieces.size()));
                left.set(0, rest);
                return left.size() == 1 ? rest : new Series(left);
            }
        }
        return null;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.items(pieces);
    }
}
