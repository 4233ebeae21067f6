package org.loopspec.browser;

import io.vavr.control.Option;
import org.loopspec.browser.dom.Rendering;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.realm.Globals;
import org.loopspec.browser.realm.Work;
import org.loopspec.js.Obj;
import org.loopspec.js.Vm;
import org.loopspec.loop.BrowserPolicy;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.browser.BrowserProgram.Demand;
import org.loopspec.loop.browser.BrowserProgram.Stage;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.web.Steps;

/** The documents' part in a frame. Each stage goes through all the rendered documents of the agent. */
public final class FrameStages {
    private FrameStages() {}

    /** Whether a window takes part in frames. For an iframe that is not displayed, that is up to the browser. */
    public static boolean isRendered(Vm vm, Obj window) {
        Obj container = Global.of(vm, window).object(Global.Link.CONTAINER);
        return container == null
                || Rendering.isDisplayed(vm, container)
                || Browser.of(vm).loop().follows(BrowserPolicy.UNDISPLAYED_FRAMES_RENDER);
    }

    static Demand demand(Vm vm) {
        Demand most = Demand.NONE;
        for (Obj window : Globals.windows(vm)) {
            Demand demand = demand(vm, window);
            most = demand.compareTo(most) > 0 ? demand : most;
        }
        return most;
    }

    private static Demand demand(Vm vm, Obj window) {
        return switch (Rendering.demand(vm, Browser.of(vm).documentOf(window))) {
            case NONE -> Demand.NONE;
            case PAINT -> Demand.PAINT;
            case OBSERVABLE -> isRendered(vm, window) ? Demand.OBSERVABLE : Demand.NONE;
        };
    }

    static Option<Callback> render(Vm vm, Stage stage) {
        Steps all = null;
        for (Obj window : Globals.windows(vm)) {
            Obj document = Browser.of(vm).documentOf(window);
            if (stage == Stage.PAINT) {
                Rendering.paint(vm, document);
            } else if (demand(vm, window) == Demand.OBSERVABLE) {
                Steps steps = stage == Stage.EVENTS
                        ? Rendering.beforeCallbacks(vm, document)
                        : Rendering.afterCallbacks(vm, document);
                all = all == null ? steps : all.then(steps);
            }
        }
        Label label = new Label(stage == Stage.EVENTS ? "events of the frame" : "style and layout", "", Place.HOST);
        return all == null ? Option.none() : Option.some(new Task(label, new Work(null, all)));
    }
}
