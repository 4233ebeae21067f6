package org.loopspec.counterexamples;

import java.util.List;
import org.loopspec.Loopspec;
import org.loopspec.counterexamples.stepper.Stepper;
import org.loopspec.counterexamples.story.Story;

/** Programs that several tests show. */
public final class Samples {
    /** One of each way to schedule work, between lines that print at once. */
    public static final String QUIZ = """
            console.log('open');
            process.nextTick(function early() { console.log('early'); });
            setTimeout(function timer() { console.log('timer'); }, 0);
            new Promise(function executor(resolve) {
              console.log('executor');
              resolve();
            }).then(function settled() { console.log('settled'); });
            (async function body() { console.log('body'); })();
            setImmediate(function soon() { console.log('soon'); });
            process.nextTick(function late() { console.log('late'); });
            console.log('shut');
            """;

    /** Texts that mean something to HTML, JSON, DOT, Graphviz-java or the page's template. */
    public static final List<String> AWKWARD = List.of(
            "</script><!-- <b>bold</b>",
            "\"double\" 'single' &amp; ]]>",
            "back\\slash \\N \\n \\\\",
            "😀 事件循環",
            "dpi=1.2.3 /*DATA*/ $1");

    private Samples() {}

    /** A program that prints each awkward text, which also stands as it is in a comment. It has two outcomes. */
    public static Loopspec awkward() {
        StringBuilder text = new StringBuilder();
        for (String line : AWKWARD) {
            text.append("// ")
                    .append(line)
                    .append("\nconsole.log(`")
                    .append(line.replace("\\", "\\\\"))
                    .append("`);\n");
        }
        return program(text + "setTimeout(() => console.log('a'));\nsetImmediate(() => console.log('b'));\n");
    }

    public static Loopspec program(String text) {
        return Loopspec.of("main.js", text);
    }

    public static Story usual(Loopspec program) {
        return Story.ofUsualRun(program);
    }

    public static String page(Loopspec program, String title) {
        return Stepper.page(title, program, program.outcomes(), program.usualSchedule(), usual(program));
    }
}
