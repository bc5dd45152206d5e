/**
 * Reads the values of parameters, for the server and for the command alike. A wrong value gets a message that names its
 * parameter.
 */
package org.warcline.api.parameter;
