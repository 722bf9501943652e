package org.eclipse.jface.util;

/** GEF 3.2 calls this class, which JFace no longer has. */
public final class Assert {
  private Assert() {}

  public static void isNotNull(Object value) {
    isNotNull(value, "");
  }

  public static void isNotNull(Object value, String message) {
    org.eclipse.core.runtime.Assert.isNotNull(value, message);
  }

  public static boolean isTrue(boolean condition) {
    return isTrue(condition, "");
  }

  public static boolean isTrue(boolean condition, String message) {
    return org.eclipse.core.runtime.Assert.isTrue(condition, message);
  }
}
