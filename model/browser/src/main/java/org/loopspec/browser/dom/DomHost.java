package org.loopspec.browser.dom;

import java.util.List;
import org.loopspec.browser.dom.custom.Reactions;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Label;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.url.Url;

/** What the DOM asks of the browser that it is part of. */
public interface DomHost {
    /** Where Chromium and Firefox agree with each other and not with the DOM standard. */
    enum Deviation {
        /** Mutation observers are called in the order of their creation, not of their first records. */
        OBSERVERS_IN_CREATION_ORDER,
        /** A mutation that nobody observes does not queue the mutation observer microtask. */
        UNOBSERVED_MUTATION_QUEUES_NOTHING
    }

    static DomHost of(Vm vm) {
        return (DomHost) vm.embedder();
    }

    boolean deviates(Deviation deviation);

    /** Whether this run's parser makes a processing instruction of {@code <?name data?>}. */
    boolean parsesInstructions();

    /** Whether other tasks run before the user lets go of a button or a key. */
    boolean userHoldsDown(String what);

    /** Whether an image that only a real server has fails to load. */
    boolean remoteImageFails(String url);

    Reactions reactions();

    /** The base address of a window's document, unless that has a {@code <base>}. */
    String fallbackBase(Obj window);

    /** The steps of a navigation that a link starts. */
    Steps followLink(Obj window, Url url);

    void registerImportMap(Obj window, String text);

    /** A program asks how far a page has loaded, or listens for that. */
    void noteLoadingWatched();

    /** A program asks whether a window is visible. */
    void noteVisibilityRead(Obj window);

    /** Runs steps in a task of a window, at any time; usually after so many microseconds. */
    void onArrival(String kind, Obj window, Steps steps, int usualMicros);

    /** The same, holding back the window's load event meanwhile. */
    void fetchForPage(String kind, Obj window, Steps steps, int usualMicros);

    /** The window of the running code. */
    Obj currentWindow();

    Obj documentOf(Obj window);

    /** Whether a value is a window whose document the running code may reach. */
    boolean isSameOriginWindow(Value value);

    /** The documents of the running agent. */
    List<Obj> documents();

    /** A script element that the parser did not make may be ready to start: see {@link Script#start}. */
    void scriptConnected(Obj script);

    /** An iframe was connected, or its {@code src} or {@code srcdoc} changed after {@link #frameRemoved}. */
    void frameConnected(Obj iframe);

    void frameRemoved(Obj iframe);

    /** An iframe's window, or the JavaScript null. */
    Value contentWindow(Obj iframe);

    /** Queues a task on the IntersectionObserver task source. */
    void queueIntersectionTask(Label label, Steps steps);

    /** The function of {@code event} whose body is the text of an attribute such as {@code onclick}, inside some objects' scopes. */
    Value compileHandler(Obj window, String body, int line, List<Obj> scopes);
}
