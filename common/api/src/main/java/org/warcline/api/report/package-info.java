/** The report of what has arrived in a collection, month by month. */
package org.warcline.api.report;
