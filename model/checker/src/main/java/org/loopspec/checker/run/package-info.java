/** Running a program: its state, the steps from one state to the next, and fingerprints. */
package org.loopspec.checker.run;
