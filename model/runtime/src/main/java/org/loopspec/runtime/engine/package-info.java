/** What every host shares: the binding of a heap to a loop, and the outside world as a program meets it. */
package org.loopspec.runtime.engine;
