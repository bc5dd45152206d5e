/** Checks the storage, the broker and the machine of a deployment before it is trusted. */
package org.warcline.platform.doctor;
