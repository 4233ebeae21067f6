package org.loopspec.browser;

import static java.util.Objects.requireNonNull;

import io.vavr.control.Option;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.Clicks;
import org.loopspec.browser.scheduling.SchedulingState;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.browser.BrowserOperations;
import org.loopspec.loop.browser.BrowserProgram;
import org.loopspec.loop.browser.BrowserState;
import org.loopspec.loop.browser.Estimates;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.usual.UsualEstimates;
import org.loopspec.runtime.web.Steps;

/** Runs the callbacks that the loop calls. Its fields describe the running one, and mean nothing between steps. */
public final class Runner implements BrowserProgram {
    private final Browser browser;
    private @Nullable BrowserOperations step;
    private @Nullable Obj taskGlobal;
    private @Nullable SchedulingState scheduling;
    private boolean stackEmpties;
    private Option<Callback> report = Option.none();

    Runner(Browser browser) {
        this.browser = browser;
    }

    BrowserOperations step() {
        return requireNonNull(step);
    }

    Obj taskGlobal() {
        return taskGlobal != null ? taskGlobal : Globals.get(browser.vm(), browser.agent());
    }

    /** What {@code scheduler.yield()} would inherit now. */
    public @Nullable SchedulingState scheduling() {
        return scheduling;
    }

    /** Sets what {@code scheduler.yield()} inherits, for the rest of the running callback. */
    public void inherit(SchedulingState state) {
        scheduling = state;
    }

    private Vm enter(BrowserOperations running) {
        step = running;
        taskGlobal = null;
        scheduling = null;
        stackEmpties = false;
        report = Option.none();
        return browser.vm();
    }

    @Override
    public Completion run(Callback callback, BrowserOperations running) {
        Vm vm = enter(running);
        if (running.agent() == BrowserState.PAGE) {
            return run(vm, (Task) callback, running);
        }
        // Between steps the built-ins are the page's.
        Obj global = Globals.get(vm, running.agent());
        Obj pages = vm.exchangeBuiltins(Global.of(vm, global).object(Global.Link.BUILTINS));
        Completion completion = run(vm, (Task) callback, running);
        Obj own = vm.exchangeBuiltins(pages);
        if (own != null) {
            Global.edit(vm, global).link(Global.Link.BUILTINS, own);
        }
        return completion;
    }

    private Completion run(Vm vm, Task task, BrowserOperations running) {
        stackEmpties = running.mayPause();
        Steps rest = null;
        try {
            if (!(task.action() instanceof Work work)) {
                task.run(vm);
            } else if (work.global() == null || !Global.of(vm, work.global()).isClosed()) {
                taskGlobal = work.global();
                rest = advance(work.steps());
            }
        } catch (Thrown thrown) {
            report(thrown.value(), thrown.site());
        }
        return new Completion(
                report, rest == null ? Option.none() : Option.some(new Task(task.label(), new Work(taskGlobal, rest))));
    }

    private @Nullable Steps advance(Steps steps) {
        if (stackEmpties) {
            return steps.advance(browser.vm());
        }
        steps.finish(browser.vm());
        return null;
    }

    /** Reports an exception. If it has emptied the stack, the loop's rules say whether microtasks come first. */
    public void report(Value error, @Nullable Site site) {
        Obj global = browser.global();
        ErrorReport steps = ErrorReport.of(browser.vm(), global, error, site);
        if (stackEmpties && browser.vm().location() == null && report.isEmpty()) {
            report = Option.some(browser.task("error report", global, steps));
        } else {
            atOnce(steps);
        }
    }

    /** Does work with no checkpoint in it, as when a script is still on the stack. */
    public void atOnce(Steps steps) {
        boolean before = stackEmpties;
        stackEmpties = false;
        steps.finish(browser.vm());
        stackEmpties = before;
    }

    @Override
    public void release(Callback effect, BrowserOperations running) {
        ((Task) effect).run(enter(running));
    }

    @Override
    public Callback notifyAbout(io.vavr.collection.List<Callback> rejections, BrowserOperations running) {
        return Rejections.notification(rejections);
    }

    @Override
    public Option<Callback> click(int index) {
        List<String> clicks = browser.setup().circumstances().clicks();
        if (index >= clicks.size()) {
            return Option.none();
        }
        Obj window = Globals.get(browser.vm(), BrowserState.PAGE);
        Steps click = Clicks.byUser(browser.vm(), browser.documentOf(window), clicks.get(index));
        return Option.some(new Task(new Label("click on", clicks.get(index), Place.HOST), new Work(window, click)));
    }

    @Override
    public Estimates estimates() {
        return UsualEstimates.INSTANCE;
    }

    @Override
    public boolean isHidden() {
        return browser.setup().circumstances().hidden();
    }

    @Override
    public Demand demand(BrowserOperations running) {
        return FrameStages.demand(enter(running));
    }

    @Override
    public Option<Callback> render(Stage stage, BrowserOperations running) {
        return FrameStages.render(enter(running), stage);
    }
}
