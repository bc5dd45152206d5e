/**
 * Works out what is known of a record without reading it again: its index fields, its digests, and whether it may be
 * deduplicated. These facts are stored in the record tables.
 */
package org.warcline.warc.facts;
