/**
 * The usual run, as policies over the semantics: how long things take on an unhurried host, and which option of each
 * choice it takes. Nothing here changes what is possible.
 */
package org.loopspec.runtime.usual;
