/** What all of the console's pages share: the renderer, the helpers of its templates, and its styles and scripts. */
package org.warcline.index.console.page;
