package org.loopspec.properties.real;

/** Pipelines of a source, up to two stages and a sink, any of which may be slow, fail or be destroyed. */
record StreamPrograms(Dice dice) {
    String next() {
        return "const { PassThrough, Readable, Transform, Writable, pipeline } = require('stream');\n"
                + "const zlib = require('zlib');\n"
                + Dice.HELPERS
                + "const chunks = ['a', 'bb', 'c', 'dd'].slice(" + dice.upTo(3) + ");\n"
                + "const source = watch('source', " + source() + ", 'end close error');\n"
                + "const stages = [" + dice.several(2, () -> stage() + ",") + "]"
                + ".flat().map((stage, i) => watch('stage' + i, stage, 'finish end close error drain'));\n"
                + "const sink = watch('sink', " + sink() + ", 'finish close error drain');\n"
                + join() + "\n"
                + dice.onceIn(
                        4, dice.sometime(dice.oneOf("source", "sink", "stages[0]?") + ".destroy(" + error() + ");"))
                + dice.onceIn(2, "mark('main');");
    }

    private String error() {
        return dice.oneOf("", "new RangeError()");
    }

    private String limit() {
        return dice.oneOf("", "highWaterMark: 1, ", "highWaterMark: 3, ", "objectMode: true, ");
    }

    private String source() {
        return dice.oneOf(
                "Readable.from(chunks)",
                "Readable.from((async function* () { yield* chunks; " + dice.onceIn(4, "throw new TypeError();")
                        + " })())",
                "new Readable({ " + limit() + "read() { " + dice.sometime("this.push(chunks.shift() ?? null);")
                        + " } })",
                "Readable.fromWeb(new ReadableStream({ pull(c) {"
                        + " chunks.length ? c.enqueue(Buffer.from(chunks.shift())) : c.close(); } }))");
    }

    private String stage() {
        return dice.oneOf(
                "new PassThrough({ " + limit() + "})",
                "new Transform({ " + limit() + "transform(chunk, _, done) { " + dice.sometime(done(", chunk + '!'"))
                        + " }, flush(done) { " + dice.sometime("done();") + " } })",
                "new Transform({ transform(chunk, _, done) { this.push(chunk); this.push('+'); "
                        + dice.sometime(done("")) + " } })",
                "Transform.fromWeb(new TransformStream())",
                "[zlib.createGzip(), zlib.createGunzip()]");
    }

    private String done(String result) {
        return "done(" + dice.oneOf("null", "null", "null", "chunk.includes('c') ? new SyntaxError() : null") + result
                + ");";
    }

    private String sink() {
        return "new Writable({ " + limit() + "write(chunk, _, done) { log('write', chunk); "
                + dice.onceIn(3, "mark('write');") + dice.sometime(done("")) + " }, "
                + dice.onceIn(2, "final(done) { " + dice.sometime("done();") + " }") + " })";
    }

    private String join() {
        String piped = "stages.reduce((from, to) => from.pipe(to), source)";
        return dice.oneOf(
                "pipeline(source, ...stages, sink, (error) => log('done', show(error)));",
                "require('stream/promises').pipeline(source, ...stages, async function* (all) { yield* all; }, sink)"
                        + ".then(() => log('done'), (error) => log('failed', show(error)));",
                piped + ".pipe(sink);",
                "(async () => { for await (const chunk of " + piped + ") { sink.write(chunk); "
                        + dice.onceIn(4, "break;")
                        + " } sink.end(); })().catch((error) => log('failed', show(error)));");
    }
}
