/**
 * Stores and reads the Dublin Core that curators add to a collection, a submission or a capture. Annotations are only
 * ever appended, unless an erasure removes their capture.
 */
package org.warcline.archive.annotation;
