/**
 * Applies an erasure's edits by writing a new generation of an archive copy. Afterwards it rewrites the derived files
 * and deletes the old generation.
 */
package org.warcline.dedupe.erasure.rewrite;
