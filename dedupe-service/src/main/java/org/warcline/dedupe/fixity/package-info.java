/**
 * Checks that the stored files still have the checksums in the log. The scheduled checks run at a limited rate, and
 * the verify command checks a whole collection at once.
 */
package org.warcline.dedupe.fixity;
