package org.loopspec.properties.real;

/** Small exchanges between two sockets, most of which the built-in {@code net} can run. */
record SocketPrograms(Dice dice) {
    private static final String EVENTS = "'end finish close error'";

    String next() {
        return "const net = require('net');\n"
                + Dice.HELPERS
                + "const server = net.createServer({ " + options() + " }, (socket) => {\n"
                + "  server.close(() => log('server closed')); watch('server', socket, " + EVENTS + ");\n"
                + "  " + side("server") + "\n});\n"
                + "server.listen(0, '127.0.0.1', () => {\n"
                + "  const socket = net.connect({ port: server.address().port, host: '127.0.0.1', " + options()
                + " });\n"
                + "  watch('client', socket, 'connect ' + " + EVENTS + ").on('close', () => server.unref());\n"
                + "  " + dice.oneOf("#", "socket.on('connect', () => { # });").replace("#", side("client")) + "\n});\n";
    }

    private String options() {
        return dice.oneOf("", "", "allowHalfOpen: true", "noDelay: true");
    }

    /** Each side reads, and in the end ends or destroys, so that the program finishes. */
    private String side(String name) {
        String reading = dice.oneOf(
                "watch('#', socket, 'data');",
                "socket.setEncoding('utf8'); watch('#', socket, 'data');",
                "socket.resume();",
                "socket.on('readable', () => { for (let c; (c = socket.read(1)) !== null; ) log('# read', c); });");
        String closing = dice.oneOf(
                "socket.end();",
                "socket.end('z', (error) => log('# ended', show(error)));",
                "socket.destroy();",
                "socket.destroySoon();",
                "socket.destroy(new RangeError());");
        return (dice.sometime(reading) + dice.several(2, () -> dice.sometime(step())) + dice.sometime(closing))
                .replace("#", name);
    }

    private String step() {
        return dice.oneOf(
                "log('# wrote', socket.write('a'));",
                "socket.write('bc', (error) => log('# written', show(error)));",
                "mark('#');",
                "log('#', socket.readyState, socket.bytesWritten, socket.pending, socket.destroyed);");
    }
}
