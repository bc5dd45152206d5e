/**
 * Finds the submissions that an erasure concerns, so that it reads only their record tables. Each replica keeps the
 * lookup in its work folder, and makes it from the record tables that the log names.
 */
package org.warcline.dedupe.erasure.lookup;
