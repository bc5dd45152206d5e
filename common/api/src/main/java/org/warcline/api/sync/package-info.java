/**
 * The request and the reply of a sync, and how its source is reached. A repair from another archive names its source in
 * the same way.
 */
package org.warcline.api.sync;
