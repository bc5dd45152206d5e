/** Packs a submission or an export as a BagIt bag. */
package org.warcline.index.publish.bagit;
