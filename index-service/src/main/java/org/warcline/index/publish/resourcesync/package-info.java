/**
 * Publishes a collection's files by ResourceSync, which mirrors use. All lists are made from the collection's log.
 */
package org.warcline.index.publish.resourcesync;
