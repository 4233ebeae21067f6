package org.loopspec.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.loopspec.cli.Invocation.expect;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

/** The options, statuses and reports of {@code loopspec test}. */
class TestCommandTest extends InFolder {
    private static final String RACE = """
            const { anyTime } = require('loopspec');
            describe('pool', () => {
              it('is quiet', () => {});
              it('has <one> \\u0001 winner', async () => {
                let winner;
                await Promise.all(['a', 'b'].map(async (name) => { await anyTime(); winner = name; }));
                require('assert').equal(winner, 'b');
              });
            });
            """;

    @Test
    void aFlakyTestHasItsRaceAndAScheduleThatOtherCommandsTake() throws IOException {
        String file = file("pool.test.js", RACE);
        Invocation json = Invocation.of("test", file, "--format", "json");
        expect(1, json, "\"name\":\"pool > is quiet\",\"verdict\":\"holds\"", "\"flaky\"", "\"what\":\"winner\"");
        String schedule = json.out().replaceAll("(?s).*\"schedule\":\"([^\"]*).*", "$1");
        String name = "pool > has <one> \u0001 winner";
        expect(1, Invocation.of("run", file, "--test", name, "--schedule", schedule), "'a' == 'b'");
        expect(0, Invocation.of("explain", file, "--test", name, "--schedule", schedule), "anyTime()");
        expect(0, Invocation.of("run", file, "--test", name));
        expect(1, Invocation.of("check", file, "--test", name));
        expect(0, Invocation.of("test", file, "--test", "is quiet"), "1 test: 1 holds.");
    }

    @Test
    void aLineThatRacesWithItselfIsNamedOnce() throws IOException {
        expect(
                1,
                Invocation.of("test", file("pool.test.js", RACE)),
                "`winner` is written at pool.test.js:6 by two callbacks",
                "It fails in one of the two orders.");
    }

    @Test
    void theReportIsXmlWhateverTheNames() throws Exception {
        String report = folder.resolve("out/report.xml").toString();
        expect(1, Invocation.of("test", file("pool.test.js", RACE), "--junit", report), "FLAKY", "Replay:");
        Element root = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(report)
                .getDocumentElement();
        assertEquals(List.of("2", "1"), List.of(root.getAttribute("tests"), root.getAttribute("failures")));
        assertEquals(1, root.getElementsByTagName("failure").getLength());
    }

    @Test
    void shardsDivideTheTests() throws IOException {
        file("a.test.js", "for (const n of [1, 2, 3]) it('a' + n, () => {});");
        file("b.test.js", "it('b', () => {});");
        List<String> names = Stream.of("1/3", "2/3", "3/3")
                .flatMap(shard -> Invocation.of("test", folder.toString(), "--shard", shard, "--format", "json")
                        .out()
                        .lines())
                .map(line -> line.replaceAll(".*\"name\":\"(\\w+).*", "$1"))
                .sorted()
                .toList();
        assertEquals(List.of("a1", "a2", "a3", "b"), names);
        expect(0, Invocation.of("test", folder.toString(), "--shard", "9/9"));
        expect(2, Invocation.of("test", folder.toString(), "--shard", "4/3"), "K/N");
    }

    @Test
    void strictMindsWhatWasNotProved() throws IOException {
        String sampled = file("a.test.js", "it('random', () => { globalThis.x = Math.sin(Math.random()) > 2; });");
        String refused = file("b.test.js", "it('mocks', () => jest.mock('fs'));");
        expect(0, Invocation.of("test", sampled, refused), "Refused, 1 test: a module mock is not modelled");
        expect(3, Invocation.of("test", sampled, "--strict"), "Math.random()");
        expect(2, Invocation.of("test", sampled, refused, "--strict"));
        expect(2, Invocation.of("test", refused), "no test could be run");
    }

    @Test
    void testsInheritTheEnvironmentAndFollowSetupFiles() throws IOException {
        String setup = file("setup.mjs", "globalThis.mode = await process.env.MODE;");
        String file = file("a.test.js", "it('reads', () => require('assert').equal(mode, 'ci'));");
        expect(0, Invocation.of(List.of("test", file, "--import", setup), false, Map.of("MODE", "ci")));
        expect(1, Invocation.of("test", file, "--import", setup), "FAILS");
    }

    @Test
    void aFileThatCannotBeLoadedCostsTheOthersNothing() throws IOException {
        file("a.test.js", "it('never', () => {");
        file("b.test.js", "require('not-installed');");
        file("c.test.js", "throw new Error('at the top');");
        file("d.test.js", "\uFEFFit('runs', () => {});\r\n");
        expect(
                1,
                Invocation.of("test", folder.toString()),
                "at the top",
                "not-installed",
                "1 holds, 1 fails, 2 refused");
    }

    @Test
    void pathAliasesAreFollowed() throws IOException {
        file("package.json", "{}");
        file("tsconfig.json", "{ \"extends\": \"./config/base\" }");
        file("config/base.json", """
                { "compilerOptions": { "baseUrl": "..", // The project.
                    "paths": { "@/*": ["none/*", "src/*"], "@/b/*": ["lib/*"], "c": ["lib/c.ts"], } } }
                """);
        for (String name : List.of("src/a", "src/b/b", "lib/b", "lib/c", "lib/d/index")) {
            file(name + ".ts", "export default '" + name + "';");
        }
        file("a.test.ts", """
                import assert from 'node:assert';
                import a from '@/a'; import b from '@/b/b.js'; import c from 'c'; import d from 'lib/d';
                it('finds them', () => assert.deepEqual([a, b, c, d], ['src/a', 'lib/b', 'lib/c', 'lib/d/index']));
                """);
        expect(0, Invocation.of("test", folder.toString()), "1 test: 1 holds.");
    }

    @Test
    void mistakesAreNamed() throws IOException {
        expect(2, Invocation.of("test", folder.toString()), "no test files were found");
        expect(2, Invocation.of("test", folder.resolve("none").toString()), "no such file");
        String mocha = file("a.test.js", RACE);
        expect(2, Invocation.of("test", mocha, "--test", "loud"), "no test is named 'loud'");
        expect(2, Invocation.of("run", mocha, "--test", "loud"), "pool > is quiet");
        expect(2, Invocation.of("test", mocha, "--junit", mocha), "report.xml");
        expect(2, Invocation.of("check", mocha), "loopspec test");
        expect(2, Invocation.of("check", file("b.test.js", "require('node:test');")), "loopspec test");
    }

    @Test
    void typeScriptKeepsItsLines() throws IOException {
        file("kind.ts", "export interface Shape { kind: Kind }\nexport enum Kind { A, B }");
        String main = file(
                "main.ts",
                "import { Kind, Shape } from './kind';\r\nconst shape: Shape = {\r\n kind: Kind.B };\r\nthrow new Error(Kind[shape.kind]);");
        expect(1, Invocation.of("run", main), "main.ts:4", "Error: B");
        expect(2, Invocation.of("run", file("bad.ts", "let a: number;\nlet = = 1;")), "bad.ts:2: syntax error");
        expect(2, Invocation.of("run", file("new.ts", "class A {\n  @logged m() {}\n}")), "new.ts:2: a decorator");
    }
}
