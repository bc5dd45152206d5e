/**
 * Serves the bodies of captures and of derived records. Archived content is always sent in a sandbox.
 */
package org.warcline.index.replay;
