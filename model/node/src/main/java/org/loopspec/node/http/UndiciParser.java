package org.loopspec.node.http;

import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.http.parser.Fault;
import org.loopspec.node.http.parser.Head;
import org.loopspec.node.http.parser.HttpParser;
import org.loopspec.node.http.parser.Methods;
import org.loopspec.node.http.parser.Strictness;
import org.loopspec.node.http.parser.Token;
import org.loopspec.node.http.parser.Token.Failure;
import org.loopspec.node.http.parser.Token.Mark;
import org.loopspec.node.http.parser.Token.Span;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.runtime.inspect.Bytes;

/**
 * The parser under {@code fetch}. Undici has llhttp compiled to WebAssembly; {@code loopspec/webassembly.js} gives it this
 * in that module's shape.
 */
record UndiciParser(HttpParser parser) implements Slots {
    private static final int REQUEST = 1;
    private static final int RESPONSE = 2;

    static void declare(Declaration d) {
        d.method(
                "createParser",
                0,
                (vm, args) -> vm.create(
                        null, new UndiciParser(new HttpParser(vm.toInt32(args.get(0)) == REQUEST, Strictness.STRICT))));
        d.method("execute", 0, UndiciParser::execute);
        d.method("finish", 0, UndiciParser::finish);
        d.method("describeHead", 0, (vm, args) -> {
            Head head = of(vm, args).head();
            Obj fields = vm.newObject();
            vm.define(fields, "type", Num.of(head.isRequest() ? REQUEST : RESPONSE));
            vm.define(fields, "major", Num.of(head.major()));
            vm.define(fields, "minor", Num.of(head.minor()));
            vm.define(fields, "method", Num.of(Math.max(0, Methods.ALL.indexOf(head.method()))));
            vm.define(fields, "status", Num.of(head.status()));
            vm.define(fields, "upgrade", Num.of(head.upgrades() ? 1 : 0));
            vm.define(fields, "keepsAlive", Num.of(head.keepsAlive() ? 1 : 0));
            return fields;
        });
    }

    /** The arguments: the parser, the module's imports, the parser's address, bytes, and their address. */
    private static Value execute(Vm vm, Args args) {
        of(vm, args).feed(Encoding.LATIN1.decode(Bytes.of(vm, args.get(3))));
        while (true) {
            for (Token token : of(vm, args).next()) {
                if (token == Mark.END_OF_INPUT) {
                    return Value.UNDEFINED;
                }
                if (token instanceof Failure failure) {
                    return describe(vm, failure);
                }
                int answer = token == Mark.UPGRADE ? Fault.PAUSED_UPGRADE.number() : call(vm, args, token);
                if (token == Mark.HEADERS_COMPLETE && (answer == 1 || answer == 2)) {
                    of(vm, args).skipBody(answer == 2);
                } else if (answer != 0) {
                    return describe(vm, stop(of(vm, args), token, answer));
                }
            }
        }
    }

    /** After a pause, undici feeds the rest again. */
    private static Failure stop(HttpParser parser, Token token, int answer) {
        int position = parser.position();
        for (Fault pause : new Fault[] {Fault.PAUSED, Fault.PAUSED_UPGRADE}) {
            if (answer == pause.number()) {
                parser.dropRest();
                return new Failure(pause, "Paused", position);
            }
        }
        return token == Mark.HEADERS_COMPLETE
                ? parser.fail(Fault.CB_HEADERS_COMPLETE, "User callback error", position)
                : parser.fail(Fault.CB_MESSAGE_COMPLETE, "`on_message_complete` callback error", position);
    }

    private static Value finish(Vm vm, Args args) {
        for (Token token : of(vm, args).finish()) {
            if (token instanceof Failure failure) {
                return describe(vm, failure);
            }
            int answer = call(vm, args, token);
            if (answer != 0) {
                return describe(vm, stop(of(vm, args), token, answer));
            }
        }
        return Value.UNDEFINED;
    }

    private static int call(Vm vm, Args args, Token token) {
        Value imports = args.get(1);
        Value address = args.get(2);
        if (token instanceof Span span && span.part() != Token.Part.CHUNK_EXTENSION) {
            String name = switch (span.part()) {
                case URL -> "wasm_on_url";
                case STATUS -> "wasm_on_status";
                case FIELD -> "wasm_on_header_field";
                case VALUE -> "wasm_on_header_value";
                default -> "wasm_on_body";
            };
            Num at = Num.of(vm.toInt32(args.get(4)) + span.from());
            return vm.toInt32(
                    vm.invoke(imports, name, address, at, Num.of(span.text().length())));
        }
        if (token == Mark.HEADERS_COMPLETE) {
            Head head = of(vm, args).head();
            return vm.toInt32(vm.invoke(
                    imports,
                    "wasm_on_headers_complete",
                    address,
                    Num.of(head.status()),
                    Num.of(head.upgrades() ? 1 : 0),
                    Num.of(head.keepsAlive() ? 1 : 0)));
        }
        if (token == Mark.MESSAGE_BEGIN || token == Mark.MESSAGE_COMPLETE) {
            return vm.toInt32(vm.invoke(
                    imports,
                    token == Mark.MESSAGE_BEGIN ? "wasm_on_message_begin" : "wasm_on_message_complete",
                    address));
        }
        return 0;
    }

    private static Obj describe(Vm vm, Failure failure) {
        boolean isMalformed = failure.fault().compareTo(Fault.CB_HEADERS_COMPLETE) < 0
                || failure.fault().compareTo(Fault.PAUSED_UPGRADE) > 0;
        if (isMalformed && !vm.engine().since(24)) {
            throw vm.notModelled("a malformed response to fetch before Node 24, whose llhttp is older");
        }
        Obj result = vm.newObject();
        vm.define(result, "code", Num.of(failure.fault().number()));
        vm.define(result, "reason", Str.of(failure.reason()));
        vm.define(result, "position", Num.of(failure.position()));
        return result;
    }

    private static HttpParser of(Vm vm, Args args) {
        return vm.edit((Obj) args.get(0), UndiciParser.class).parser;
    }

    @Override
    public UndiciParser copy() {
        return new UndiciParser(parser.copy());
    }

    @Override
    public void trace(Tracer tracer) {
        parser.trace(tracer);
    }
}
