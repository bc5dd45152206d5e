/**
 * Describes blocks and erasures, and decides which records they hide. These decisions need only the log and the record
 * tables.
 */
package org.warcline.archive.takedown;
