/**
 * Checks the stored files against the log and the record tables. It can also repair them from another copy.
 */
package org.warcline.archive.verify;
