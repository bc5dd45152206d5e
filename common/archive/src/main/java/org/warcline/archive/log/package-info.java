/**
 * Keeps a collection's log, which has one numbered entry for each change. The log says which files the collection has,
 * and who may see them.
 */
package org.warcline.archive.log;
