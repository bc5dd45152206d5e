/**
 * The WebSub hub. It verifies subscriptions, and sends each subscriber the changes to a collection as ResourceSync
 * notifications.
 */
package org.warcline.index.publish.websub;
