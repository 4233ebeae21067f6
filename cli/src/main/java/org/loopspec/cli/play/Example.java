package org.loopspec.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.loopspec.Host;

/**
 * A program in the playground.
 *
 * @param name its file's name, whose ending says what kind of program it is
 * @param clicks the selectors that a user clicks, in order
 */
public record Example(String title, String name, String text, Host host, List<String> clicks) {
    private static final Pattern PROGRAM = Pattern.compile("(?s)```(js|html) file=\\S*/(\\S+)\\R(.*?)```");
    private static final Pattern CLICK = Pattern.compile("--click '([^']+)'");

    /** The programs of the course, each under the heading of its lesson. */
    public static List<Example> ofCourse() {
        List<Example> examples = new ArrayList<>();
        for (String lesson : new String(Assets.read("course.md"), UTF_8).split("\\R## ", -1)) {
            Matcher program = PROGRAM.matcher(lesson);
            if (program.find()) {
                examples.add(new Example(
                        lesson.lines().findFirst().orElseThrow(),
                        program.group(2),
                        program.group(3),
                        program.group(1).equals("html") ? Host.BROWSER : Host.NODE24,
                        CLICK.matcher(lesson)
                                .results()
                                .map(click -> click.group(1))
                                .toList()));
            }
        }
        return examples;
    }
}
