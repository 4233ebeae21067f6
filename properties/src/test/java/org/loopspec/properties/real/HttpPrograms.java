package org.loopspec.properties.real;

/** A server and its clients in one process: bodies, keep-alive, pipelining, upgrades, resets and aborts. */
record HttpPrograms(Dice dice) {
    String next() {
        return "const http = require('http');\nconst net = require('net');\n"
                + Dice.HELPERS
                + "const agent = new http.Agent({ keepAlive: " + dice.oneOf("true", "false") + ", maxSockets: "
                + dice.oneOf("1", "2") + " });\n"
                + "const server = http.createServer((req, res) => {\n"
                + "  log('request', req.method, req.url, req.headers['content-length']);\n"
                + "  watch('req', req, 'end close error" + dice.onceIn(2, " data") + "');\n"
                + "  watch('res', res, 'finish close error'); " + dice.onceIn(2, "mark('handler');") + "\n"
                + "  "
                + dice.oneOf("#", "#", "req.resume().on('end', () => { # });").replace("#", dice.sometime(answer()))
                + "\n});\n"
                + "server.on('upgrade', (req, socket, head) => { log('upgrade', head); watch('upgraded', socket, 'error')"
                + ".resume().end('HTTP/1.1 101 OK\\r\\nConnection: upgrade\\r\\nUpgrade: x\\r\\n\\r\\nhi'); });\n"
                + "server.listen(0, '127.0.0.1', async () => {\n"
                + "  const { port } = server.address();\n"
                + "  const ask = (path) => new Promise((done) => { " + client() + " });\n"
                + "  "
                + dice.oneOf(
                        "await ask('/a');",
                        "await ask('/a'); await ask('/b');",
                        "await Promise.all([ask('/a'), ask('/b')]);")
                + "\n  agent.destroy(); server.close(() => log('server closed')); server.closeAllConnections();\n"
                + "});\n";
    }

    private String body() {
        return dice.oneOf("'x'", "'yz'", "Buffer.from('b')", "'m'.repeat(20000)");
    }

    private String answer() {
        return dice.oneOf(
                        "", "", "res.statusCode = 204;", "res.setHeader('Connection', 'close');", "res.flushHeaders();")
                + dice.several(2, () -> "res.write(" + body() + ");")
                + dice.sometime(dice.oneOf(
                        "res.end();",
                        "res.end(" + body() + ");",
                        "res.end(" + body() + ", () => log('sent'));",
                        "res.addTrailers({ t: '1' }); res.end();",
                        "req.pipe(res);",
                        "res.destroy();",
                        "req.socket?.resetAndDestroy();"));
    }

    private String client() {
        return switch (dice.upTo(4)) {
            case 0 -> fetch();
            case 1 -> raw();
            default -> request();
        };
    }

    private String request() {
        String headers = dice.oneOf("", "", "", "expect: '100-continue'", "connection: 'upgrade', upgrade: 'x'");
        return "const call = http.request({ port, host: '127.0.0.1', path, agent, method: 'POST', headers: { " + headers
                + " } }, (reply) => { log('reply', reply.statusCode, call.reusedSocket); "
                + dice.onceIn(2, "mark('reply');")
                + " watch('reply', reply, 'data end close error'); " + dice.onceIn(6, "reply.destroy();") + " });"
                + " call.on('upgrade', (reply, socket, head) => { log('switched', head); socket.destroy(); });"
                + " watch('call', call, 'socket continue finish error close').on('close', done); "
                + dice.several(2, () -> "call.write(" + body() + ");")
                + dice.sometime(
                        dice.oneOf("call.end();", "call.end(" + body() + ");", "call.end();", "call.destroy();"));
    }

    private String fetch() {
        return "const stop = new AbortController(); fetch(`http://127.0.0.1:${port}${path}`, { signal: stop.signal, "
                + dice.oneOf("", "method: 'HEAD'", "method: 'PUT', body: " + body()) + " }).then(async (reply) => {"
                + " log('reply', reply.status); " + dice.onceIn(2, "mark('reply');") + dice.onceIn(5, "stop.abort();")
                + " log('body', show(await reply.text())); })"
                + ".catch((error) => log('failed', error.name, error.cause?.code)).then(done);";
    }

    private String raw() {
        String head = "`POST ${path} HTTP/1." + dice.oneOf("1", "1", "0") + "\\r\\nHost: h\\r\\n";
        String message = head
                + dice.oneOf(
                        "\\r\\n`",
                        "Content-Length: 2\\r\\n\\r\\nab`",
                        "Content-Length: 9\\r\\n\\r\\nab`",
                        "Transfer-Encoding: chunked\\r\\n\\r\\n1\\r\\na\\r\\n1;x=y\\r\\nb\\r\\n0\\r\\nT: 1\\r\\n\\r\\n`",
                        "Transfer-Encoding: chunked\\r\\n\\r\\nzz\\r\\n`",
                        "Bad Name: 1\\r\\n\\r\\n`");
        return "const socket = net.connect({ port, host: '127.0.0.1', noDelay: true }, () => {"
                + " const text = " + message + ".repeat(" + dice.oneOf("1", "1", "2") + "), cut = " + dice.upTo(70)
                + ";"
                + " socket.write(text.slice(0, cut)); " + dice.sometime("socket.end(text.slice(cut));") + " });"
                + " socket.on('data', (data) => log('raw', String(data).match(/HTTP.... \\d+/g)));"
                + " watch('socket', socket, 'end error close').on('close', done);";
    }
}
