/** Writes CSV files for spreadsheets. */
package org.warcline.index.csv;
