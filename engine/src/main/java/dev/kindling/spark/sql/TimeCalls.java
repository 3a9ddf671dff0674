package dev.kindling.spark.sql;

/** The functions of dates, timestamps and intervals that {@link functions} inherits. */
@SuppressWarnings("checkstyle:MethodName")
abstract class TimeCalls extends TextCalls {
  /** The date so many months later. */
  public static Column add_months(Column date, Column months) {
    return Column.fn("add_months", date, months);
  }

  public static Column add_months(Column date, int months) {
    return Column.fn("add_months", date, months);
  }

  /** What one zone's clocks show when another's show this. */
  public static Column convert_timezone(Column to, Column timestamp) {
    return Column.fn("convert_timezone", to, timestamp);
  }

  public static Column convert_timezone(Column from, Column to, Column timestamp) {
    return Column.fn("convert_timezone", from, to, timestamp);
  }

  /** The day on which the query started. */
  public static Column curdate() {
    return Column.fn("curdate");
  }

  /** The day on which the query started. */
  public static Column current_date() {
    return Column.fn("current_date");
  }

  /** When the query started. */
  public static Column current_timestamp() {
    return Column.fn("current_timestamp");
  }

  /** The session's time zone. */
  public static Column current_timezone() {
    return Column.fn("current_timezone");
  }

  /** The date so many days later. */
  public static Column date_add(Column date, Column days) {
    return Column.fn("date_add", date, days);
  }

  public static Column date_add(Column date, int days) {
    return Column.fn("date_add", date, days);
  }

  /** The days from one date to another. */
  public static Column date_diff(Column end, Column start) {
    return Column.fn("date_diff", end, start);
  }

  /** The time as text, in a pattern such as {@code yyyy-MM-dd HH:mm}. */
  public static Column date_format(Column timestamp, String pattern) {
    return Column.fn("date_format", timestamp, pattern);
  }

  /** The date so many days after the start of 1970. */
  public static Column date_from_unix_date(Column days) {
    return Column.fn("date_from_unix_date", days);
  }

  /** A field of a date, a timestamp or an interval. */
  public static Column date_part(Column field, Column source) {
    return Column.fn("date_part", field, source);
  }

  /** The date so many days earlier. */
  public static Column date_sub(Column date, Column days) {
    return Column.fn("date_sub", date, days);
  }

  public static Column date_sub(Column date, int days) {
    return Column.fn("date_sub", date, days);
  }

  /** The start of its year, month, day, hour or other unit. */
  public static Column date_trunc(String unit, Column timestamp) {
    return Column.fn("date_trunc", unit, timestamp);
  }

  /** The date so many days later. */
  public static Column dateadd(Column date, Column days) {
    return Column.fn("dateadd", date, days);
  }

  /** The days from one date to another. */
  public static Column datediff(Column end, Column start) {
    return Column.fn("datediff", end, start);
  }

  /** A field of a date, a timestamp or an interval. */
  public static Column datepart(Column field, Column source) {
    return Column.fn("datepart", field, source);
  }

  /** The day of the month. */
  public static Column day(Column date) {
    return Column.fn("day", date);
  }

  /** The day of the week, as in {@code Mon}. */
  public static Column dayname(Column date) {
    return Column.fn("dayname", date);
  }

  /** The day of the month. */
  public static Column dayofmonth(Column date) {
    return Column.fn("dayofmonth", date);
  }

  /** The day of the week, from 1 for Sunday. */
  public static Column dayofweek(Column date) {
    return Column.fn("dayofweek", date);
  }

  /** The day of the year. */
  public static Column dayofyear(Column date) {
    return Column.fn("dayofyear", date);
  }

  /** A field of a date, a timestamp or an interval. */
  public static Column extract(Column field, Column source) {
    return Column.fn("extract", field, source);
  }

  /** Seconds since 1970 as text. */
  public static Column from_unixtime(Column seconds) {
    return Column.fn("from_unixtime", seconds);
  }

  public static Column from_unixtime(Column seconds, String pattern) {
    return Column.fn("from_unixtime", seconds, pattern);
  }

  /** What a zone's clocks show at a time in UTC. */
  public static Column from_utc_timestamp(Column timestamp, Column zone) {
    return Column.fn("from_utc_timestamp", timestamp, zone);
  }

  public static Column from_utc_timestamp(Column timestamp, String zone) {
    return Column.fn("from_utc_timestamp", timestamp, zone);
  }

  /** The hour on the session's clock. */
  public static Column hour(Column timestamp) {
    return Column.fn("hour", timestamp);
  }

  /** The last day of its month. */
  public static Column last_day(Column date) {
    return Column.fn("last_day", date);
  }

  /** When the query started, on the session's clock. */
  public static Column localtimestamp() {
    return Column.fn("localtimestamp");
  }

  /** The date with these fields. */
  public static Column make_date(Column year, Column month, Column day) {
    return Column.fn("make_date", year, month, day);
  }

  /** An interval of days and time. */
  public static Column make_dt_interval() {
    return Column.fn("make_dt_interval");
  }

  public static Column make_dt_interval(Column days) {
    return Column.fn("make_dt_interval", days);
  }

  public static Column make_dt_interval(Column days, Column hours) {
    return Column.fn("make_dt_interval", days, hours);
  }

  public static Column make_dt_interval(Column days, Column hours, Column minutes) {
    return Column.fn("make_dt_interval", days, hours, minutes);
  }

  public static Column make_dt_interval(Column days, Column hours, Column minutes, Column seconds) {
    return Column.fn("make_dt_interval", days, hours, minutes, seconds);
  }

  /** A calendar interval. */
  public static Column make_interval() {
    return Column.fn("make_interval");
  }

  public static Column make_interval(Column years) {
    return Column.fn("make_interval", years);
  }

  public static Column make_interval(Column years, Column months) {
    return Column.fn("make_interval", years, months);
  }

  public static Column make_interval(Column years, Column months, Column weeks) {
    return Column.fn("make_interval", years, months, weeks);
  }

  public static Column make_interval(Column years, Column months, Column weeks, Column days) {
    return Column.fn("make_interval", years, months, weeks, days);
  }

  public static Column make_interval(
      Column years, Column months, Column weeks, Column days, Column hours) {
    return Column.fn("make_interval", years, months, weeks, days, hours);
  }

  public static Column make_interval(
      Column years, Column months, Column weeks, Column days, Column hours, Column minutes) {
    return Column.fn("make_interval", years, months, weeks, days, hours, minutes);
  }

  public static Column make_interval(
      Column years,
      Column months,
      Column weeks,
      Column days,
      Column hours,
      Column minutes,
      Column seconds) {
    return Column.fn("make_interval", years, months, weeks, days, hours, minutes, seconds);
  }

  /** The timestamp with these fields. */
  public static Column make_timestamp(
      Column year, Column month, Column day, Column hour, Column minute, Column seconds) {
    return Column.fn("make_timestamp", year, month, day, hour, minute, seconds);
  }

  public static Column make_timestamp(
      Column year,
      Column month,
      Column day,
      Column hour,
      Column minute,
      Column seconds,
      Column zone) {
    return Column.fn("make_timestamp", year, month, day, hour, minute, seconds, zone);
  }

  /** The timestamp with these fields. */
  public static Column make_timestamp_ltz(
      Column year, Column month, Column day, Column hour, Column minute, Column seconds) {
    return Column.fn("make_timestamp_ltz", year, month, day, hour, minute, seconds);
  }

  public static Column make_timestamp_ltz(
      Column year,
      Column month,
      Column day,
      Column hour,
      Column minute,
      Column seconds,
      Column zone) {
    return Column.fn("make_timestamp_ltz", year, month, day, hour, minute, seconds, zone);
  }

  /** The timestamp without a zone with these fields. */
  public static Column make_timestamp_ntz(
      Column year, Column month, Column day, Column hour, Column minute, Column seconds) {
    return Column.fn("make_timestamp_ntz", year, month, day, hour, minute, seconds);
  }

  /** An interval of years and months. */
  public static Column make_ym_interval() {
    return Column.fn("make_ym_interval");
  }

  public static Column make_ym_interval(Column years) {
    return Column.fn("make_ym_interval", years);
  }

  public static Column make_ym_interval(Column years, Column months) {
    return Column.fn("make_ym_interval", years, months);
  }

  /** The minute on the session's clock. */
  public static Column minute(Column timestamp) {
    return Column.fn("minute", timestamp);
  }

  /** The month, from 1 to 12. */
  public static Column month(Column date) {
    return Column.fn("month", date);
  }

  /** The month, as in {@code Jan}. */
  public static Column monthname(Column date) {
    return Column.fn("monthname", date);
  }

  /** The months from one time to another, with days as 31sts. */
  public static Column months_between(Column end, Column start) {
    return Column.fn("months_between", end, start);
  }

  public static Column months_between(Column end, Column start, boolean round) {
    return Column.fn("months_between", end, start, round);
  }

  /** The first later date that is such a day, as {@code Tue}. */
  public static Column next_day(Column date, Column dayOfWeek) {
    return Column.fn("next_day", date, dayOfWeek);
  }

  public static Column next_day(Column date, String dayOfWeek) {
    return Column.fn("next_day", date, dayOfWeek);
  }

  /** When the query started. */
  public static Column now() {
    return Column.fn("now");
  }

  /** The quarter, from 1 to 4. */
  public static Column quarter(Column date) {
    return Column.fn("quarter", date);
  }

  /** The second on the session's clock. */
  public static Column second(Column timestamp) {
    return Column.fn("second", timestamp);
  }

  /** The timestamp so many units later. */
  public static Column timestamp_add(String unit, Column count, Column timestamp) {
    return Column.fn("timestampadd", unit, count, timestamp);
  }

  /** The whole units from one timestamp to another. */
  public static Column timestamp_diff(String unit, Column start, Column end) {
    return Column.fn("timestampdiff", unit, start, end);
  }

  /** The timestamp so many microseconds after the start of 1970. */
  public static Column timestamp_micros(Column microseconds) {
    return Column.fn("timestamp_micros", microseconds);
  }

  /** The timestamp so many milliseconds after the start of 1970. */
  public static Column timestamp_millis(Column milliseconds) {
    return Column.fn("timestamp_millis", milliseconds);
  }

  /** The timestamp so many seconds after the start of 1970. */
  public static Column timestamp_seconds(Column seconds) {
    return Column.fn("timestamp_seconds", seconds);
  }

  /** The date that a text stands for, as a cast reads it or in a pattern. */
  public static Column to_date(Column text) {
    return Column.fn("to_date", text);
  }

  public static Column to_date(Column text, String pattern) {
    return Column.fn("to_date", text, pattern);
  }

  /** The timestamp that a text stands for, as a cast reads it or in a pattern. */
  public static Column to_timestamp(Column text) {
    return Column.fn("to_timestamp", text);
  }

  public static Column to_timestamp(Column text, String pattern) {
    return Column.fn("to_timestamp", text, pattern);
  }

  /** The timestamp that a text stands for, as a cast reads it or in a pattern. */
  public static Column to_timestamp_ltz(Column text) {
    return Column.fn("to_timestamp_ltz", text);
  }

  public static Column to_timestamp_ltz(Column text, Column pattern) {
    return Column.fn("to_timestamp_ltz", text, pattern);
  }

  /** The timestamp without a zone that a text stands for, as a cast reads it or in a pattern. */
  public static Column to_timestamp_ntz(Column text) {
    return Column.fn("to_timestamp_ntz", text);
  }

  public static Column to_timestamp_ntz(Column text, Column pattern) {
    return Column.fn("to_timestamp_ntz", text, pattern);
  }

  /** A time, or a text in a pattern, in seconds since 1970. */
  public static Column to_unix_timestamp(Column time) {
    return Column.fn("to_unix_timestamp", time);
  }

  public static Column to_unix_timestamp(Column time, Column pattern) {
    return Column.fn("to_unix_timestamp", time, pattern);
  }

  /** The time in UTC at which a zone's clocks show this. */
  public static Column to_utc_timestamp(Column timestamp, Column zone) {
    return Column.fn("to_utc_timestamp", timestamp, zone);
  }

  public static Column to_utc_timestamp(Column timestamp, String zone) {
    return Column.fn("to_utc_timestamp", timestamp, zone);
  }

  /** The first day of its year, quarter, month or week. */
  public static Column trunc(Column date, String unit) {
    return Column.fn("trunc", date, unit);
  }

  /** As {@code make_interval}, but NULL on overflow. */
  public static Column try_make_interval(Column years) {
    return Column.fn("try_make_interval", years);
  }

  public static Column try_make_interval(Column years, Column months) {
    return Column.fn("try_make_interval", years, months);
  }

  public static Column try_make_interval(Column years, Column months, Column weeks) {
    return Column.fn("try_make_interval", years, months, weeks);
  }

  public static Column try_make_interval(Column years, Column months, Column weeks, Column days) {
    return Column.fn("try_make_interval", years, months, weeks, days);
  }

  public static Column try_make_interval(
      Column years, Column months, Column weeks, Column days, Column hours) {
    return Column.fn("try_make_interval", years, months, weeks, days, hours);
  }

  public static Column try_make_interval(
      Column years, Column months, Column weeks, Column days, Column hours, Column minutes) {
    return Column.fn("try_make_interval", years, months, weeks, days, hours, minutes);
  }

  public static Column try_make_interval(
      Column years,
      Column months,
      Column weeks,
      Column days,
      Column hours,
      Column minutes,
      Column seconds) {
    return Column.fn("try_make_interval", years, months, weeks, days, hours, minutes, seconds);
  }

  /** As {@code make_timestamp}, but NULL for fields out of range. */
  public static Column try_make_timestamp(
      Column year, Column month, Column day, Column hour, Column minute, Column seconds) {
    return Column.fn("try_make_timestamp", year, month, day, hour, minute, seconds);
  }

  public static Column try_make_timestamp(
      Column year,
      Column month,
      Column day,
      Column hour,
      Column minute,
      Column seconds,
      Column zone) {
    return Column.fn("try_make_timestamp", year, month, day, hour, minute, seconds, zone);
  }

  /** As {@code make_timestamp_ltz}, but NULL for fields out of range. */
  public static Column try_make_timestamp_ltz(
      Column year, Column month, Column day, Column hour, Column minute, Column seconds) {
    return Column.fn("try_make_timestamp_ltz", year, month, day, hour, minute, seconds);
  }

  public static Column try_make_timestamp_ltz(
      Column year,
      Column month,
      Column day,
      Column hour,
      Column minute,
      Column seconds,
      Column zone) {
    return Column.fn("try_make_timestamp_ltz", year, month, day, hour, minute, seconds, zone);
  }

  /** As {@code make_timestamp_ntz}, but NULL for fields out of range. */
  public static Column try_make_timestamp_ntz(
      Column year, Column month, Column day, Column hour, Column minute, Column seconds) {
    return Column.fn("try_make_timestamp_ntz", year, month, day, hour, minute, seconds);
  }

  /** As {@code to_date}, but NULL for a malformed text. */
  public static Column try_to_date(Column text) {
    return Column.fn("try_to_date", text);
  }

  public static Column try_to_date(Column text, String pattern) {
    return Column.fn("try_to_date", text, pattern);
  }

  /** As {@code to_timestamp}, but NULL for a malformed text. */
  public static Column try_to_timestamp(Column text) {
    return Column.fn("try_to_timestamp", text);
  }

  public static Column try_to_timestamp(Column text, Column pattern) {
    return Column.fn("try_to_timestamp", text, pattern);
  }

  /** The days since 1970. */
  public static Column unix_date(Column date) {
    return Column.fn("unix_date", date);
  }

  /** The whole microseconds since 1970. */
  public static Column unix_micros(Column timestamp) {
    return Column.fn("unix_micros", timestamp);
  }

  /** The whole milliseconds since 1970. */
  public static Column unix_millis(Column timestamp) {
    return Column.fn("unix_millis", timestamp);
  }

  /** The whole seconds since 1970. */
  public static Column unix_seconds(Column timestamp) {
    return Column.fn("unix_seconds", timestamp);
  }

  /** As {@code to_unix_timestamp}, by default of the current time. */
  public static Column unix_timestamp() {
    return Column.fn("unix_timestamp");
  }

  public static Column unix_timestamp(Column time) {
    return Column.fn("unix_timestamp", time);
  }

  public static Column unix_timestamp(Column time, String pattern) {
    return Column.fn("unix_timestamp", time, pattern);
  }

  /** The day of the week, from 0 for Monday. */
  public static Column weekday(Column date) {
    return Column.fn("weekday", date);
  }

  /** The ISO week. */
  public static Column weekofyear(Column date) {
    return Column.fn("weekofyear", date);
  }

  /** The {@code start} and {@code end} of the tumbling window that holds the timestamp. */
  public static Column window(Column timestamp, String duration) {
    return Column.fn("window", timestamp, duration);
  }

  public static Column window(Column timestamp, String duration, String slide) {
    return Column.fn("window", timestamp, duration, slide);
  }

  public static Column window(Column timestamp, String duration, String slide, String offset) {
    return Column.fn("window", timestamp, duration, slide, offset);
  }

  /** The year. */
  public static Column year(Column date) {
    return Column.fn("year", date);
  }
}
