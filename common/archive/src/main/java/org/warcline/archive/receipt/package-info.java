/**
 * Describes what was received and what became of it. A receipt is made of parts, each of which is written once.
 */
package org.warcline.archive.receipt;
