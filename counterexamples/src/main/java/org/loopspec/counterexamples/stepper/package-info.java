/** Runs as one HTML page to step through. The page shows what the model computed, and holds no semantics. */
package org.loopspec.counterexamples.stepper;
