package org.loopspec.node.bindings;

import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.node.library.Binding;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.WallClock;

/** The clock under {@code perf_hooks} (src/node_perf.cc). No garbage is collected, so no entry tells of that. */
final class PerformanceBinding {
    static final Intrinsic BINDING = Intrinsic.of("binding performance", d -> {
        d.method("now", 0, (vm, args) -> Embedding.of(vm).wallClock().monotonic());
        d.value("timeOrigin", Num.of(WallClock.TIME_ORIGIN));
        Binding.ignored(d, "setupObservers", "removeGarbageCollectionTracking");
    });

    private PerformanceBinding() {}
}
