/**
 * Stores files in a folder or in an S3 bucket. A file appears whole, only if its name is free, and never changes.
 */
package org.warcline.archive.store;
