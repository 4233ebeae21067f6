package org.loopspec.node.http;

import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Bool;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.http.parser.Fault;
import org.loopspec.node.http.parser.Head;
import org.loopspec.node.http.parser.Methods;
import org.loopspec.node.http.parser.Token;
import org.loopspec.node.http.parser.Token.Failure;
import org.loopspec.node.http.parser.Token.Mark;
import org.loopspec.node.http.parser.Token.Span;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.node.library.AsyncWrap;

/** Turns the parser's tokens into calls of an {@code HTTPParser}'s JavaScript (src/node_http_parser.cc). */
record Parsing(Vm vm, Obj object) {
    // The indices under which the object has its callbacks.
    private static final int ON_MESSAGE_BEGIN = 0;
    private static final int ON_HEADERS = 1;
    private static final int ON_HEADERS_COMPLETE = 2;
    private static final int ON_BODY = 3;
    private static final int ON_MESSAGE_COMPLETE = 4;
    static final int ON_EXECUTE = 5;

    private static final int MOST_FIELDS_AT_ONCE = 31;
    private static final int MOST_EXTENSION_BYTES = 16_384;

    ParserState state() {
        return vm.require(object, ParserState.class);
    }

    ParserState edit() {
        return vm.edit(object, ParserState.class);
    }

    void feed(String bytes) {
        vm.spend(bytes.length() / Long.BYTES);
        edit().current = bytes;
        edit().parser.feed(bytes);
    }

    /**
     * Parses what was fed, and gives a count or an error. It gives null where a drain may follow first: after a piece
     * of a body, and after headers that were handed over early.
     */
    @Nullable
    Value goOn() {
        tellOwed();
        while (true) {
            int headersBefore = state().headers.size();
            for (Token token : edit().parser.next()) {
                if (token instanceof Failure failure) {
                    return result(failure);
                }
                if (token == Mark.END_OF_INPUT) {
                    return Num.of(state().current.length());
                }
                if (token == Mark.UPGRADE) {
                    Num count = Num.of(state().parser.position());
                    edit().parser.dropRest();
                    return count;
                }
                Failure overflow = take(token);
                if (overflow != null) {
                    return result(overflow);
                }
                if (state().owed != null || (token instanceof Span span && span.part() == Token.Part.BODY)) {
                    return null;
                }
            }
            if (state().headers.nonEmpty() && state().headers.size() < headersBefore) {
                return null;
            }
        }
    }

    /** The connection has ended. Gives an error, or undefined. */
    Value finish() {
        for (Token token : state().parser.finish()) {
            if (token instanceof Failure failure) {
                return state().parser.head().upgrades() ? Value.UNDEFINED : result(failure);
            }
            take(token);
            tellOwed();
        }
        return Value.UNDEFINED;
    }

    private Value result(Failure failure) {
        if (state().parser.head().upgrades()) {
            return Num.of(failure.position());
        }
        Obj error = vm.newError(ErrorType.ERROR, "Parse Error");
        vm.define(error, "bytesParsed", Num.of(failure.position()));
        vm.define(error, "code", Str.of(failure.fault().code()));
        vm.define(error, "reason", Str.of(failure.reason()));
        return error;
    }

    /** Gives the failure, if the token breaks one of Node's limits. */
    private @Nullable Failure take(Token token) {
        if (token instanceof Span span) {
            return takeText(span);
        } else if (token == Mark.MESSAGE_BEGIN) {
            beginMessage();
        } else if (token == Mark.HEADERS_COMPLETE) {
            completeHeaders();
        } else if (token == Mark.MESSAGE_COMPLETE) {
            completeMessage();
        } else {
            edit().headerBytes = 0;
            edit().extensionBytes = 0;
        }
        return null;
    }

    private @Nullable Failure takeText(Span span) {
        ParserState state = edit();
        if (span.part() == Token.Part.BODY) {
            call(ON_BODY, Buffers.create(vm, Encoding.LATIN1.encode(span.text())));
            return null;
        }
        if (span.part() == Token.Part.CHUNK_EXTENSION) {
            state.extensionBytes += span.text().length();
            return state.extensionBytes > MOST_EXTENSION_BYTES
                    ? state.parser.fail(Fault.CHUNK_EXTENSIONS_OVERFLOW, "Chunk extensions overflow", span.to())
                    : null;
        }
        state.headerBytes += span.text().length();
        if (state.headerBytes >= state.mostHeaderBytes) {
            // llhttp has passed the character that ends any part but the URL.
            int position = span.part() == Token.Part.URL ? span.to() : Math.min(span.to() + 1, state.current.length());
            return state.parser.fail(Fault.HEADER_OVERFLOW, "Header overflow", position);
        }
        if (span.part() == Token.Part.FIELD || span.part() == Token.Part.VALUE) {
            takeHeader(span);
        } else {
            state.target += span.text();
        }
        return null;
    }

    private void takeHeader(Span span) {
        boolean isName = span.part() == Token.Part.FIELD;
        Vector<String> headers = state().headers;
        if (isName == (headers.size() % 2 == 1)) {
            edit().headers = headers.update(headers.size() - 1, headers.last() + span.text());
            return;
        }
        if (headers.size() == 2 * MOST_FIELDS_AT_ONCE) {
            flush();
        }
        edit().headers = state().headers.append(span.text());
    }

    private void beginMessage() {
        ParserState state = edit();
        state.headers = Vector.empty();
        state.target = "";
        state.hasAllHeaders = false;
        state.extensionBytes = 0;
        ConnectionsList.start(this);
        call(ON_MESSAGE_BEGIN);
    }

    private void completeHeaders() {
        edit().hasAllHeaders = true;
        edit().headerBytes = 0;
        if (state().hasFlushed) {
            flushBefore(Mark.HEADERS_COMPLETE);
        } else {
            tellHeaders();
        }
    }

    private void flushBefore(Mark mark) {
        flush();
        edit().owed = mark;
    }

    private void tellOwed() {
        Mark owed = state().owed;
        edit().owed = null;
        if (owed == Mark.HEADERS_COMPLETE) {
            tellHeaders();
        } else if (owed == Mark.MESSAGE_COMPLETE) {
            call(ON_MESSAGE_COMPLETE);
        }
    }

    private void tellHeaders() {
        Head head = state().parser.head();
        Value target = Str.of(state().target);
        boolean isWhole = !state().hasFlushed;
        Value headers = isWhole ? takeHeaders() : Value.UNDEFINED;
        Value answer = call(
                ON_HEADERS_COMPLETE,
                Num.of(head.major()),
                Num.of(head.minor()),
                headers,
                head.isRequest() ? Num.of(Methods.ALL.indexOf(head.method())) : Value.UNDEFINED,
                head.isRequest() && isWhole ? target : Value.UNDEFINED,
                head.isRequest() ? Value.UNDEFINED : Num.of(head.status()),
                head.isRequest() ? Value.UNDEFINED : target,
                Bool.of(head.upgrades()),
                Bool.of(head.keepsAlive()));
        int skip = vm.toInt32(answer);
        if (skip != 0) {
            edit().parser.skipBody(skip == 2);
        }
    }

    private void completeMessage() {
        edit().startedAt = Value.UNDEFINED;
        if (state().headers.nonEmpty()) {
            flushBefore(Mark.MESSAGE_COMPLETE);
        } else {
            call(ON_MESSAGE_COMPLETE);
        }
    }

    private void flush() {
        ParserState state = edit();
        Str url = state.parser.head().isRequest() ? Str.of(state.target) : Str.EMPTY;
        state.target = state.parser.head().isRequest() ? "" : state.target;
        state.hasFlushed = true;
        call(ON_HEADERS, takeHeaders(), url);
    }

    private Obj takeHeaders() {
        Vector<String> headers = state().headers;
        edit().headers = Vector.empty();
        return vm.newArray(headers.zipWithIndex((text, i) -> i % 2 == 0 ? Str.of(text) : trimmed(text))
                .asJava());
    }

    private static Str trimmed(String text) {
        int end = text.length();
        while (end > 0 && (text.charAt(end - 1) == ' ' || text.charAt(end - 1) == '\t')) {
            end--;
        }
        return Str.of(text.substring(0, end));
    }

    /** A callback that throws stops the parser for good. */
    private Value call(int index, Value... arguments) {
        Value callback = (state().isRemoved && vm.engine().since(24)) ? Value.UNDEFINED : vm.get(object, index);
        try {
            return vm.isCallable(callback) ? AsyncWrap.callback(vm, object, callback, arguments) : Value.UNDEFINED;
        } catch (Thrown thrown) {
            switch (index) {
                case ON_HEADERS_COMPLETE -> edit().parser.fail(Fault.CB_HEADERS_COMPLETE, "User callback error", 0);
                case ON_MESSAGE_COMPLETE ->
                    edit().parser.fail(Fault.CB_MESSAGE_COMPLETE, "`on_message_complete` callback error", 0);
                default -> edit().parser.fail(Fault.JS_EXCEPTION, "JS Exception", 0);
            }
            throw thrown;
        }
    }
}
