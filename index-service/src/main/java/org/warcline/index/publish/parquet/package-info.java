/** Writes captures, links and texts as Parquet tables. */
package org.warcline.index.publish.parquet;
