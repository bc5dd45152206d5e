/** Checks a deployment from where its converters run. */
package org.warcline.convert.doctor;
