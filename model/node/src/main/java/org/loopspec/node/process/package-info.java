/** The process: its object, environment, standard streams, clocks and warnings, and how it fails and ends. */
package org.loopspec.node.process;
