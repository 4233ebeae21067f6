/** {@code Map}, {@code Set}, their weak kin, {@code WeakRef} and {@code FinalizationRegistry}. */
package org.loopspec.js.builtins.collection;
