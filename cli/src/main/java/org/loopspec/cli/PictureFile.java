package org.loopspec.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.loopspec.Cause;
import org.loopspec.Claim;
import org.loopspec.Loopspec;
import org.loopspec.Outcomes;
import org.loopspec.Refusal;
import org.loopspec.Schedule;
import org.loopspec.Verdict;
import org.loopspec.counterexamples.diagram.Diagram;
import org.loopspec.counterexamples.diagram.RunDiagram;
import org.loopspec.counterexamples.stepper.Stepper;
import org.loopspec.counterexamples.story.Names;
import org.loopspec.counterexamples.story.Offence;
import org.loopspec.counterexamples.story.Story;
import org.loopspec.loop.Place;

/** The file that {@code -o} names. It is checked before any search, and is never the program itself. */
record PictureFile(Call call, Path path) {
    private static final String PAGE = "html";

    static Optional<PictureFile> ofRun(Call call) {
        return of(
                call,
                Stream.concat(Diagram.EXTENSIONS.stream(), Stream.of(PAGE)).toList());
    }

    static Optional<PictureFile> of(Call call, List<String> extensions) {
        if (!call.has("-o")) {
            return Optional.empty();
        }
        PictureFile picture = new PictureFile(call, Call.path(call.texts("-o").get(0)));
        if (!extensions.contains(Diagram.extension(picture.path))) {
            throw new UsageError("-o takes a name that ends in ." + String.join(" or .", extensions) + ", not '"
                    + Wording.visible(picture.path.toString()) + "'");
        }
        if (call.files().size() > 1) {
            throw new UsageError("-o goes with one program only");
        }
        if (picture.isSameFile(Call.path(call.file()))) {
            throw new UsageError("-o names the program itself, which would be lost");
        }
        return Optional.of(picture);
    }

    private boolean isSameFile(Path other) {
        try {
            return Files.exists(path) && Files.exists(other) && Files.isSameFile(path, other);
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    /** Draws a run, or writes the page on which it is the first of the program's runs to be shown. */
    void drawRun(Loopspec program, Schedule schedule, Story story, Supplier<Outcomes> outcomes) {
        if (Diagram.extension(path).equals(PAGE)) {
            writePage(Stepper.page(title(program), program, outcomes.get(), schedule, story));
        } else {
            write(RunDiagram.of(story, title(program)).draw());
        }
    }

    void drawFailure(Loopspec program, Claim claim, Verdict.Failure failure, Cause cause, String remark) {
        Schedule schedule = failure.outcome().schedule();
        Story story = Story.of(program, schedule);
        int step = Offence.step(program, story, claim, failure.reason());
        if (Diagram.extension(path).equals(PAGE)) {
            writePage(Stepper.page(
                    title(program),
                    program,
                    program.outcomes(),
                    schedule,
                    story,
                    Optional.of(new Stepper.Failure(step, remark))));
        } else {
            RunDiagram failing = RunDiagram.of(story, title(program)).marking(step - 1, remark);
            String race = cause.races().isEmpty()
                    ? ""
                    : RaceText.summary(program, cause.races().get(0));
            write(cause.passing()
                    .map(passing -> failing.drawBeside(Story.of(program, passing), race))
                    .orElseGet(failing::draw));
        }
    }

    String title(Loopspec program) {
        return Wording.subject(Names.fileName(call.file()), program);
    }

    void write(Diagram diagram) {
        try {
            diagram.write(path);
        } catch (IOException e) {
            throw unwritable(e);
        }
        announce();
    }

    private void writePage(String html) {
        try {
            Files.writeString(path, html);
        } catch (IOException e) {
            throw unwritable(e);
        }
        announce();
    }

    private void announce() {
        if (!call.wantsJson()) {
            call.out().print("Wrote " + Wording.visible(path.toString()) + ".\n");
        }
    }

    private Refusal unwritable(IOException cause) {
        String reason = cause instanceof NoSuchFileException
                ? "there is no such folder"
                : cause instanceof AccessDeniedException
                        ? "permission is denied"
                        : cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        return new Refusal(Refusal.Kind.IO, "cannot be written: " + reason, new Place(path.toString(), 0));
    }
}
