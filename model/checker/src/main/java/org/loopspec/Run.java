package org.loopspec;

import java.util.Optional;
import org.loopspec.explorer.Shortage;

/**
 * The result of one run.
 *
 * @param output if a budget stopped the run, what it had printed, with the ending {@code ENDLESS}
 * @param excess the limit on size that stopped it, if one did
 */
public record Run(Output output, long lagMs, Optional<Shortage> stoppedBy, Optional<Excess> excess) {}
