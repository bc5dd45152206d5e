/** The captures in files that crawlers are still writing. They are provisional: nothing here is in the log, and all of it can be made again from those files. */
package org.warcline.archive.live;
