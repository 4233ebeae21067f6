/** The playground: an editor beside the stepper, served on loopback. */
package org.loopspec.cli.play;
