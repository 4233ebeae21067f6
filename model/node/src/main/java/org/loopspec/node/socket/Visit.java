package org.loopspec.node.socket;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.node.socket.HandleState.Flag;
import org.loopspec.node.system.Errno;
import org.loopspec.node.system.NodeHost;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Embedding;

/**
 * One stage of libuv's visit to a handle ({@code uv__stream_io}). A visit can call back several times, with a drain
 * after each, so each stage is a callback of the loop that queues the next.
 *
 * @param readsLeft how many more times the visit may read
 * @param remainder what the reader has left to do before this stage begins
 */
record Visit(Obj object, Stage stage, int readsLeft, Reader.@Nullable Remainder remainder) implements Action {
    private static final int MOST_READS = 32;

    /** The stages, under the names by which a trace shows them. */
    enum Stage {
        ACCEPT("incoming connection"),
        CONNECT("socket's connect"),
        READ("socket's read"),
        WRITE("socket's write"),
        SHUTDOWN("socket's shutdown"),
        DONE("socket's read");

        final String title;

        Stage(String title) {
            this.title = title;
        }
    }

    /** The visit for a descriptor that is ready. */
    record Event(Obj object, boolean isPrompt) implements Action {
        @Override
        public void run(Vm vm) {
            SocketHandle handle = new SocketHandle(vm, object);
            handle.edit().event = null;
            Stage news = handle.news();
            if (news != null) {
                new Visit(object, news).run(vm);
            }
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(object);
            tracer.flag(isPrompt);
        }
    }

    /** The visit for a request. */
    record Owed(Obj object, Stage stage) implements Action {
        @Override
        public void run(Vm vm) {
            HandleState state = new SocketHandle(vm, object).edit();
            state.request = null;
            state.deferred = null;
            new Visit(object, stage, 0, null).run(vm);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(object);
            tracer.constant(stage);
        }
    }

    Visit(Obj object, Stage stage) {
        this(object, stage, MOST_READS, null);
    }

    /** Has this stage follow the running callback's drain. */
    void follow(Vm vm) {
        SocketHandle handle = new SocketHandle(vm, object);
        if (remainder != null || (stage != Stage.DONE && !handle.isClosing())) {
            NodeHost.loop(vm).followUp(handle.task(remainder == null ? stage : Stage.READ, this));
        }
    }

    @Override
    public void run(Vm vm) {
        SocketHandle handle = new SocketHandle(vm, object);
        if (remainder != null) {
            goOnAfter(vm, remainder);
        } else if (!handle.isClosing()) {
            switch (stage) {
                case ACCEPT -> handle.connecting().accept();
                case CONNECT -> handle.connecting().finishConnect();
                case READ -> read(handle);
                case WRITE -> write(handle);
                case SHUTDOWN -> handle.writing().drain();
                case DONE -> {}
            }
        }
    }

    /** The visit goes on even if the reader throws. */
    private void goOnAfter(Vm vm, Reader.Remainder work) {
        Reader.Remainder left = null;
        try {
            left = work.run(vm);
        } finally {
            new Visit(object, stage, readsLeft, left).follow(vm);
        }
    }

    private void write(SocketHandle handle) {
        // A visit from the pending phase has no reads left. A shutdown that its callback asks for gets a visit of its
        // own.
        if (readsLeft > 0) {
            new Visit(object, Stage.SHUTDOWN).follow(handle.vm());
        }
        handle.writing().goOn();
    }

    /** uv__read. */
    private void read(SocketHandle handle) {
        Vm vm = handle.vm();
        Obj end = handle.state().end;
        Stage after = handle.writing().canGoOn() ? Stage.WRITE : Stage.DONE;
        if (end == null || !handle.is(Flag.READING) || !Endpoint.of(vm, end).isReadable()) {
            new Visit(object, after).run(vm);
        } else if (Endpoint.of(vm, end).hasData()) {
            readData(handle, end, after);
        } else {
            Errno failure = Endpoint.of(vm, end).gotFin ? null : Endpoint.takeError(vm, end);
            if (failure != null) {
                handle.set(Flag.READABLE, false);
                handle.set(Flag.WRITABLE, false);
            }
            handle.stopReading();
            new Visit(object, after).follow(vm);
            handle.reader().ended(handle, failure == null ? Errno.EOF : failure);
        }
    }

    /** Before 1.52, libuv takes a short read with POLLHUP for the end, and reports it in the same visit. */
    private void readData(SocketHandle handle, Obj end, Stage after) {
        Vm vm = handle.vm();
        int most = handle.reader().bufferSize(vm);
        String bytes = Endpoint.receive(vm, end, most);
        handle.edit().bytesRead += bytes.length();
        boolean isFull = bytes.length() == most;
        boolean endsNow =
                !isFull && !vm.engine().since(22) && Endpoint.of(vm, end).isHungUp();
        if (endsNow) {
            if (handle.state().family == Family.UNIX) {
                // The peer may have closed only after poll returned.
                Embedding.of(vm).sampled("whether the end of a Unix socket is read with its last data");
            }
            vm.edit(end, Endpoint.class).gotFin = true;
        } else {
            handle.watch();
        }
        Visit next = endsNow || (isFull && readsLeft > 1)
                ? new Visit(object, Stage.READ, Math.max(1, readsLeft - 1), null)
                : new Visit(object, after);
        next.goOnAfter(vm, new Delivery(object, bytes));
    }

    private record Delivery(Obj object, String bytes) implements Reader.Remainder {
        @Override
        public Reader.@Nullable Remainder run(Vm vm) {
            SocketHandle handle = new SocketHandle(vm, object);
            return handle.reader().read(handle, bytes);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(object);
            tracer.text(bytes);
        }
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(object);
        tracer.constant(stage);
        tracer.integer(readsLeft);
        tracer.item(remainder);
    }
}
