/** All the runs of a program as a transition system, whose nodes are the choice points. */
package org.loopspec.checker.space;
