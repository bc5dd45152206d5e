/** What a server and its clients share about exports. */
package org.warcline.api.export;
