/**
 * Serves the stored files, whole or by range, to replay tools and mirrors. It withholds bytes that hold a blocked
 * record.
 */
package org.warcline.index.replay.files;
