/** The command line. Each command is a {@link org.loopspec.cli.Command}, listed in {@link org.loopspec.cli.Main}. */
package org.loopspec.cli;
