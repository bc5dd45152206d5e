/** Holds the live captures in memory, beside the index, and reads their records from the files that crawlers are writing. */
package org.warcline.index.cdx.live;
