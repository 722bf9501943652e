package org.perceptronstudio.data.internal.cells;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Dates in the usual spellings, as seconds since 1970. A time without a zone is taken as UTC. */
public final class Dates {
  /** A date's value if the day comes first, and if the month does; NaN where it cannot. */
  public record Readings(double dayFirst, double monthFirst) {
    public double with(boolean isDayFirst) {
      return isDayFirst ? dayFirst : monthFirst;
    }

    public boolean provesOrder() {
      return Double.isNaN(dayFirst) || Double.isNaN(monthFirst);
    }

    public boolean isAmbiguous() {
      return !provesOrder() && dayFirst != monthFirst;
    }
  }

  private static final int SECONDS_PER_DAY = 86_400;
  private static final List<String> MONTHS =
      List.of(
          "january",
          "february",
          "march",
          "april",
          "may",
          "june",
          "july",
          "august",
          "september",
          "october",
          "november",
          "december");

  /** Compiled only when a cell might be a date, which spares most small files the time. */
  private static final class Syntax {
    static final Pattern DATE =
        Pattern.compile(
            "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
                + "(?<a>\\d{1,4}|[a-z]{3,9})(?:st|nd|rd|th)?(?<mark>\\. |[-/. ])"
                + "(?<b>\\d{1,2}|[a-z]{3,9})(?:st|nd|rd|th)?(?:[,.] |[-/. ])(?<c>\\d{1,4})"
                + "(?:(?:t|,? +)(?<hour>\\d\\d?):(?<minute>[0-5]\\d)(?::(?<second>[0-5]\\d(?:[.,]\\d+)?))?"
                + " ?(?<half>[ap]m)? ?(?:z|utc|gmt)?(?:(?<sign>[-+])(?<zoneHour>\\d\\d):?(?<zoneMinute>\\d\\d)?)?)?");
    static final Pattern MONTH =
        Pattern.compile("((?:1[89]|20)\\d\\d)-(\\d\\d)|([a-z]{3,9})[- ](\\d{4})");

    private Syntax() {}
  }

  private Dates() {}

  public static Optional<Readings> parse(String text) {
    if (text.length() < 6 || text.length() > 50 || digits(text) < 3) {
      return Optional.empty();
    }
    String lower = text.toLowerCase(Locale.ROOT);
    Matcher date = Syntax.DATE.matcher(lower);
    Readings readings;
    if (date.matches()) {
      Readings day = day(date.group("a"), date.group("mark"), date.group("b"), date.group("c"));
      double time = time(date);
      readings = new Readings(day.dayFirst + time, day.monthFirst + time);
    } else {
      readings = certain(firstOfMonth(lower));
    }
    return Double.isNaN(readings.dayFirst) && Double.isNaN(readings.monthFirst)
        ? Optional.empty()
        : Optional.of(readings);
  }

  /** As 2024-01-31, with the time if it is not midnight. */
  public static String text(double seconds) {
    LocalDateTime moment =
        LocalDateTime.ofInstant(Instant.ofEpochMilli(Math.round(seconds * 1000)), ZoneOffset.UTC);
    return moment.toLocalTime().toNanoOfDay() == 0
        ? moment.toLocalDate().toString()
        : moment.toString().replace('T', ' ');
  }

  private static Readings day(String a, String mark, String b, String c) {
    if (isName(a)) {
      return certain(midnight(c, a, b));
    }
    if (a.length() == 4) {
      return certain(mark.equals(" ") && !isName(b) ? Double.NaN : midnight(a, b, c));
    }
    if (isName(b)) {
      return certain(midnight(c, b, a));
    }
    // Neither "1 2 2000" nor a version such as 1.2.10 is a date.
    if (mark.equals(" ") || !mark.equals("/") && a.length() + b.length() + c.length() < 6) {
      return certain(Double.NaN);
    }
    double dayFirst = midnight(c, b, a);
    // With points, the custom everywhere is to put the day first.
    return mark.startsWith(".") && !Double.isNaN(dayFirst)
        ? certain(dayFirst)
        : new Readings(dayFirst, midnight(c, a, b));
  }

  private static double firstOfMonth(String text) {
    Matcher month = Syntax.MONTH.matcher(text);
    if (!month.matches()) {
      return Double.NaN;
    }
    return month.group(1) != null
        ? midnight(month.group(1), month.group(2), "1")
        : midnight(month.group(4), month.group(3), "1");
  }

  private static double midnight(String yearText, String monthText, String dayText) {
    if (yearText.length() % 2 != 0 || isName(dayText)) {
      return Double.NaN;
    }
    int year = Integer.parseInt(yearText);
    if (yearText.length() == 2) {
      year += year < 69 ? 2000 : 1900;
    }
    int month = month(monthText);
    int day = Integer.parseInt(dayText);
    boolean exists =
        month >= 1 && month <= 12 && day >= 1 && day <= Month.of(month).length(Year.isLeap(year));
    return exists
        ? LocalDate.of(year, month, day).toEpochDay() * (double) SECONDS_PER_DAY
        : Double.NaN;
  }

  private static int month(String text) {
    if (!isName(text)) {
      return Integer.parseInt(text);
    }
    int month = MONTHS.size();
    while (month > 0 && !MONTHS.get(month - 1).startsWith(text)) {
      month--;
    }
    return month;
  }

  private static double time(Matcher date) {
    double hour = part(date, "hour");
    String half = date.group("half");
    if (hour > (half == null ? 24 : 12)) {
      return Double.NaN;
    }
    if (half != null) {
      hour = hour % 12 + (half.equals("pm") ? 12 : 0);
    }
    double zone = part(date, "zoneHour") * 3600 + part(date, "zoneMinute") * 60;
    return hour * 3600
        + part(date, "minute") * 60
        + part(date, "second")
        + ("-".equals(date.group("sign")) ? zone : -zone);
  }

  private static double part(Matcher date, String name) {
    String digits = date.group(name);
    return digits == null ? 0 : Numbers.plain(digits.replace(',', '.'));
  }

  private static Readings certain(double seconds) {
    return new Readings(seconds, seconds);
  }

  private static boolean isName(String part) {
    return !Numbers.isDigit(part.charAt(0));
  }

  private static int digits(String text) {
    int digits = 0;
    for (int i = 0; i < text.length(); i++) {
      digits += Numbers.isDigit(text.charAt(i)) ? 1 : 0;
    }
    return digits;
  }
}
