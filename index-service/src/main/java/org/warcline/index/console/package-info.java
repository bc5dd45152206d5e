/**
 * The web pages for operators and readers. {@code ConsoleController} gathers the data of each page, and a template in
 * src/main/jte renders it.
 */
package org.warcline.index.console;
