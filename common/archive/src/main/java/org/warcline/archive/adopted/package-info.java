/** Reads adopted files, which stay where they are, as if they were stored in the collection. Nothing here writes to one. */
package org.warcline.archive.adopted;
