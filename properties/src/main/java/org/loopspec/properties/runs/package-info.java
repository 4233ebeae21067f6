/** Runs as laws see them: jobs, races and printed lines, over all the schedules of a program. */
package org.loopspec.properties.runs;
