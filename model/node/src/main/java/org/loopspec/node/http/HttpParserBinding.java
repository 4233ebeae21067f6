package org.loopspec.node.http;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.http.parser.HttpParser;
import org.loopspec.node.http.parser.Methods;
import org.loopspec.node.http.parser.Strictness;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.node.library.AsyncWrap;
import org.loopspec.node.library.Binding;
import org.loopspec.node.socket.SocketHandle;
import org.loopspec.runtime.engine.StandIns;
import org.loopspec.runtime.engine.WallClock;
import org.loopspec.runtime.inspect.Bytes;

/** The binding {@code http_parser}. */
public final class HttpParserBinding {
    public static final Intrinsic BINDING = Intrinsic.of("http_parser", d -> {
        d.value("HTTPParser", HttpParserBinding.CONSTRUCTOR);
        d.value("ConnectionsList", ConnectionsList.CONSTRUCTOR);
        d.value("methods", HttpParserBinding.METHODS);
        d.value("allMethods", HttpParserBinding.ALL_METHODS);
        d.method("dateHeader", 0, (vm, args) -> {
            StandIns.note(vm, HttpParserBinding.DATE, "the date of an HTTP response");
            return Str.of(HttpParserBinding.DATE);
        });
    });

    /** Every response is dated at the start of the run. */
    private static final String DATE = DateTimeFormatter.ofPattern("EEE, dd MMM yyyy HH:mm:ss 'GMT'", Locale.US)
            .format(Instant.ofEpochMilli(WallClock.EPOCH).atOffset(ZoneOffset.UTC));

    private static final int REQUEST = 1;
    private static final int LENIENT_HEADERS = 1;
    private static final int USUAL_HEADER_BYTES = 16_384;

    private static final Intrinsic METHODS = Intrinsic.of("http_parser.methods", d -> names(d, Methods.HTTP));
    private static final Intrinsic ALL_METHODS = Intrinsic.of("http_parser.allMethods", d -> names(d, Methods.ALL));
    private static final Intrinsic CONSTRUCTOR = Intrinsic.of(
            "HTTPParser",
            d -> d.constructor(
                    "HTTPParser",
                    0,
                    HttpParserBinding.PROTOTYPE,
                    (vm, args) -> vm.newInstance(
                            args,
                            HttpParserBinding.PROTOTYPE,
                            new ParserState(new HttpParser(true, Strictness.STRICT), USUAL_HEADER_BYTES, null))));
    private static final Intrinsic PROTOTYPE = Intrinsic.of("HTTPParser.prototype", HttpParserBinding::declare);

    private HttpParserBinding() {}

    private static void names(Declaration d, List<String> names) {
        d.array(names.stream().map(Str::of).toArray(Value[]::new));
    }

    private static void declare(Declaration d) {
        d.inherits(AsyncWrap.PROTOTYPE);
        d.instancesOf(CONSTRUCTOR);
        Binding.ignored(d, "close", "free");
        procedure(d, "initialize", HttpParserBinding::initialize);
        procedure(d, "remove", (parsing, args) -> {
            parsing.edit().isRemoved = true;
            ConnectionsList.remove(parsing);
        });
        procedure(d, "pause", (parsing, args) -> parsing.edit().parser.pause());
        procedure(d, "resume", (parsing, args) -> parsing.edit().parser.resume());
        procedure(d, "consume", HttpParserBinding::consume);
        procedure(d, "unconsume", (parsing, args) -> unconsume(parsing));
        d.method("execute", 0, HttpParserBinding::execute);
        d.method("finish", 0, (vm, args) -> of(vm, args).finish());
        d.method(
                "getCurrentBuffer",
                0,
                (vm, args) ->
                        Buffers.create(vm, Encoding.LATIN1.encode(of(vm, args).state().current)));
    }

    private static Parsing of(Vm vm, Args args) {
        if (!vm.hasSlots(args.thisValue(), ParserState.class)) {
            throw vm.typeError("Illegal invocation");
        }
        return new Parsing(vm, (Obj) args.thisValue());
    }

    private static void procedure(Declaration d, String name, BiConsumer<Parsing, Args> body) {
        d.method(name, 0, (vm, args) -> {
            body.accept(of(vm, args), args);
            return Value.UNDEFINED;
        });
    }

    /** The arguments: the kind of message, a resource, the most bytes of headers, lenient flags, and connections. */
    private static void initialize(Parsing parsing, Args args) {
        Vm vm = parsing.vm();
        boolean parsesRequests = Binding.integer(vm, args, 0) == REQUEST;
        long most = vm.toLength(args.get(2));
        int flags = vm.toInt32(args.get(3));
        Strictness strictness = flags == 0
                ? Strictness.STRICT
                : (flags & LENIENT_HEADERS) == 0 ? Strictness.RELAXED : Strictness.LENIENT;
        vm.setSlots(
                parsing.object(),
                new ParserState(
                        new HttpParser(parsesRequests, strictness),
                        most == 0 ? USUAL_HEADER_BYTES : most,
                        args.get(4) instanceof Obj connections ? connections : null));
        AsyncWrap.init(vm, parsing.object());
        ConnectionsList.start(parsing);
    }

    private static Value execute(Vm vm, Args args) {
        Parsing parsing = of(vm, args);
        parsing.feed(Encoding.LATIN1.decode(Bytes.of(vm, args.get(0))));
        Value result = null;
        while (result == null) {
            result = parsing.goOn();
        }
        parsing.edit().current = "";
        return result;
    }

    private static void consume(Parsing parsing, Args args) {
        SocketHandle handle = SocketHandle.of(parsing.vm(), args.get(0));
        if (handle == null) {
            throw parsing.vm().notModelled("parsing HTTP straight from a handle that is no socket's");
        }
        handle.setReader(new DirectReader(parsing.object(), handle.reader()));
        parsing.edit().consumed = handle.object();
    }

    private static void unconsume(Parsing parsing) {
        Obj consumed = parsing.state().consumed;
        if (consumed != null) {
            SocketHandle handle = new SocketHandle(parsing.vm(), consumed);
            handle.setReader(((DirectReader) handle.reader()).previous());
            parsing.edit().consumed = null;
        }
    }
}
