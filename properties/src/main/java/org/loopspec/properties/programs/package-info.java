/** Generated programs: their syntax, their JavaScript, and the families that jqwik draws them from. */
package org.loopspec.properties.programs;
