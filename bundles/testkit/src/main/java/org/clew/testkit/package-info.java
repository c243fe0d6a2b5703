/** Contract tests for plugins. A plugin's test extends the contract of its kind and says how to create the product. */
@NullMarked
package org.clew.testkit;

import org.jspecify.annotations.NullMarked;
