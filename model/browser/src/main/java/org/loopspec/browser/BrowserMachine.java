package org.loopspec.browser;

import org.loopspec.browser.page.EntryPage;
import org.loopspec.browser.realm.Work;
import org.loopspec.js.Engine;
import org.loopspec.js.Heap;
import org.loopspec.loop.Label;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.Place;
import org.loopspec.loop.browser.BrowserLoop;
import org.loopspec.loop.browser.BrowserState;
import org.loopspec.loop.time.Clock;
import org.loopspec.runtime.engine.Driver;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Machine;
import org.loopspec.runtime.engine.Setup;
import org.loopspec.runtime.engine.Task;

/** One page in a browser. */
public final class BrowserMachine implements Machine {
    private final Setup setup;
    private final BrowserLoop loop;

    public BrowserMachine(Setup setup, BrowserLoop loop) {
        this.setup = setup;
        this.loop = loop;
    }

    @Override
    public Engine engine() {
        return Engine.BROWSER;
    }

    @Override
    public LoopState start(Clock clock) {
        Label label = new Label("page", "", new Place(setup.file().toString(), 0));
        return BrowserState.start(new Task(label, new Work(null, new EntryPage())), clock);
    }

    @Override
    public Embedding open(Heap heap, Driver environment) {
        return new BrowserEmbedding(setup, loop, heap, environment);
    }
}
