/**
 * Lists the stored WARC files by WASAPI. The replies have the form that Archive-It's clients expect.
 */
package org.warcline.index.publish.wasapi;
