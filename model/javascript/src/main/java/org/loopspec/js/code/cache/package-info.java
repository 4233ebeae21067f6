/** Keeps the compiled code of large files on disk, so that later runs neither parse them nor read the functions that they never call. */
package org.loopspec.js.code.cache;
