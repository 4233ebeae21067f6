package org.loopspec.browser;

import static java.util.Objects.requireNonNull;

import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.UserInput;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.ErrorReport;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.realm.Globals;
import org.loopspec.browser.realm.Rejections;
import org.loopspec.browser.realm.Work;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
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
import org.loopspec.runtime.engine.UserAction;
import org.loopspec.runtime.usual.UsualEstimates;
import org.loopspec.runtime.web.Steps;

/** Runs the callbacks that the loop calls. Its fields describe the running one, and mean nothing between steps. */
final class Runner implements BrowserProgram {
    private final Browser browser;
    private @Nullable BrowserOperations step;
    private @Nullable Obj taskGlobal;
    private boolean inThenable;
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

    boolean isInThenable() {
        return inThenable;
    }

    private Vm enter(BrowserOperations running) {
        step = running;
        taskGlobal = null;
        inThenable = false;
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
        inThenable = task.callsThenable();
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
        return action(index).map(action -> {
            String kind = action.text() == null
                    ? "click on"
                    : "key '" + action.text().replace("\n", "Enter").replace("\b", "Backspace") + "' in";
            Obj window = Globals.get(browser.vm(), BrowserState.PAGE);
            return new Task(
                    new Label(kind, action.selector(), Place.HOST),
                    new Work(window, new Activation(window, input(index, action))));
        });
    }

    @Override
    public boolean mayInterrupt(int index, BrowserOperations running) {
        Vm vm = enter(running);
        return browser.setup().circumstances().impatient()
                && Globals.hasPage(vm)
                && action(index).exists(action -> input(index, action).isPossible(vm));
    }

    private Option<UserAction> action(int index) {
        return io.vavr.collection.List.ofAll(browser.setup().circumstances().actions())
                .flatMap(UserAction::steps)
                .drop(index)
                .headOption();
    }

    private UserInput input(int index, UserAction action) {
        Obj document = browser.documentOf(Globals.get(browser.vm(), BrowserState.PAGE));
        return new UserInput(
                document,
                action.selector(),
                action.text(),
                index > 0 && browser.setup().circumstances().impatient());
    }

    /** A user's input, which lets the window do what needs a user's leave. */
    private record Activation(Obj window, UserInput input) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            Global.edit(vm, window).set(Global.Flag.ACTIVATED, true);
            return input.advance(vm);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(window);
            tracer.item(input);
        }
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
