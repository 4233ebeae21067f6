/** Why a run differs from the usual one, in words. */
package org.loopspec.checker.cause;
