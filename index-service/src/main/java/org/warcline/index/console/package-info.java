/** The web pages for operators, curators and readers. A controller gathers the data of each page, and a template in src/main/jte renders it. */
package org.warcline.index.console;
