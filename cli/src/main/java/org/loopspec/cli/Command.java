package org.loopspec.cli;

import java.util.List;
import org.loopspec.Refusal;

/** One command of the command line. */
public interface Command {
    /** What it answers, in one line, and then any further lines of help. */
    List<String> description();

    /** Declares its parameters and options. */
    void declare(Syntax syntax);

    /** Does it, and gives the exit status. It may throw a {@link Refusal} or a {@link UsageError}. */
    int execute(Call call);
}
