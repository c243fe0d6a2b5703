/** A robot with rangefinders and radars, among cells or free wall segments. */
@NullMarked
package org.clew.plugins.robot;

import org.jspecify.annotations.NullMarked;
