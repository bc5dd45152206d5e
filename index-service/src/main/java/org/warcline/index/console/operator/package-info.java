/** The pages on which operators and curators follow a collection and look after it. */
package org.warcline.index.console.operator;
