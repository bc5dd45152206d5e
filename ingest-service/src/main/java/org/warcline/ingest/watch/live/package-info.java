/** Follows the files that crawlers are still writing, so that their captures replay before they are submitted. */
package org.warcline.ingest.watch.live;
