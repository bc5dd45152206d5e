/**
 * Names the folders of a collection. All other code takes those names from here.
 */
package org.warcline.archive.layout;
