/** The pages on which a reader finds captures: search, the timeline, and the details of one capture. */
package org.warcline.index.console.reader;
