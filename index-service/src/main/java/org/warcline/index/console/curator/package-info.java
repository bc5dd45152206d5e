/** The pages on which curators and admins block, erase, withdraw and describe. Their forms post to the API, so they add no way to change anything. */
package org.warcline.index.console.curator;
