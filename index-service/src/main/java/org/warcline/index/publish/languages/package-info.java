/** The codes that standards have for languages. */
package org.warcline.index.publish.languages;
