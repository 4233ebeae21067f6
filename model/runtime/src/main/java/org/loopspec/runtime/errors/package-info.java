/** Node's coded errors, and the checks of arguments that throw them. */
package org.loopspec.runtime.errors;
