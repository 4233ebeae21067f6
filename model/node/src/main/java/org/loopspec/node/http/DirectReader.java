package org.loopspec.node.http;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.library.AsyncWrap;
import org.loopspec.node.socket.Reader;
import org.loopspec.node.socket.SocketHandle;
import org.loopspec.node.system.Errno;

/**
 * A server's parser takes its bytes straight from the handle. No JavaScript is below it on the stack, so a drain follows
 * each piece of a body, in the middle of the parsing.
 */
record DirectReader(Obj parser, Reader previous) implements Reader, Reader.Remainder {
    @Override
    public @Nullable Remainder read(SocketHandle handle, String bytes) {
        new Parsing(handle.vm(), parser).feed(bytes);
        return run(handle.vm());
    }

    @Override
    public @Nullable Remainder run(Vm vm) {
        Parsing parsing = new Parsing(vm, parser);
        Value result = parsing.goOn();
        if (result == null) {
            return this;
        }
        Value callback = vm.get(parser, Parsing.ON_EXECUTE);
        if (vm.isCallable(callback)) {
            AsyncWrap.callback(vm, parser, callback, result);
        }
        parsing.edit().current = "";
        return null;
    }

    @Override
    public void ended(SocketHandle handle, Errno cause) {
        previous.ended(handle, cause);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(parser);
        tracer.item(previous);
    }
}
