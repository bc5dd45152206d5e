/**
 * Reads and writes record tables. A table has one row for each record of a submission, with the record's place and its
 * facts.
 */
package org.warcline.archive.table;
