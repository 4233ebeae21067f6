package org.loopspec.browser.xhr;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.web.fetch.Resource;
import org.loopspec.runtime.web.url.Url;

/** The slots of an {@code XMLHttpRequest}. */
final class RequestState implements Slots {
    static final int UNSENT = 0;
    static final int OPENED = 1;
    static final int HEADERS_RECEIVED = 2;
    static final int LOADING = 3;
    static final int DONE = 4;

    int state = UNSENT;
    String method = "GET";

    @Nullable
    Url url;

    boolean blocks;
    long timeout;
    String responseType = "";

    /** What the request that is under way will get. */
    @Nullable
    Resource answer;

    /** Null until the headers arrive, and after a failure. */
    @Nullable
    Resource response;

    /** The body as an object, once it has been asked for. */
    @Nullable
    Value converted;

    /** Stands for the request that is under way, so that the tasks of an earlier one can tell. Null if none is. */
    @Nullable
    Obj request;

    /** The timer of that request, which the loop describes. */
    @Untraced("the loop describes it")
    @Nullable
    Task timer;

    @Override
    public RequestState copy() {
        RequestState copy = new RequestState();
        copy.state = state;
        copy.method = method;
        copy.url = url;
        copy.blocks = blocks;
        copy.timeout = timeout;
        copy.responseType = responseType;
        copy.response = response;
        copy.answer = answer;
        copy.converted = converted;
        copy.request = request;
        copy.timer = timer;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(state);
        tracer.text(method);
        tracer.text(url == null ? null : url.href());
        tracer.flag(blocks);
        tracer.integer(timeout);
        tracer.text(responseType);
        tracer.item(answer);
        tracer.item(response);
        tracer.value(converted);
        tracer.value(request);
    }
}
