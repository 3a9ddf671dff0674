select d + 1, 1 + d, d - 1, d - date'2019-12-31', d + interval 1 day, d - interval 1 day, d + interval 1 hour, d - interval 1 hour, d + interval 1 month, d - interval 1 year, interval 1 day + d, d + make_interval(0, 1), d - make_interval(0, 1) from values (date'2020-01-31') t(d);
-- date_add(d, 1):date! | date_add(d, 1):date! | date_sub(d, 1):date! | (d - DATE '2019-12-31'):interval day! | date_add(d, extractansiintervaldays(INTERVAL '1' DAY)):date! | date_add(d, (- extractansiintervaldays(INTERVAL '1' DAY))):date! | d + INTERVAL '01' HOUR:timestamp! | d - INTERVAL '01' HOUR:timestamp! | d + INTERVAL '1' MONTH:date! | d - INTERVAL '1' YEAR:date! | date_add(d, extractansiintervaldays(INTERVAL '1' DAY)):date! | d + make_interval(0, 1, 0, 0, 0, 0, 0.000000):date! | d - make_interval(0, 1, 0, 0, 0, 0, 0.000000):date!
> 2020-02-01 | 2020-02-01 | 2020-01-30 | INTERVAL '31' DAY | 2020-02-01 | 2020-01-30 | 2020-01-31 01:00:00 | 2020-01-30 23:00:00 | 2020-02-29 | 2019-01-31 | 2020-02-01 | 2020-02-29 | 2019-12-31
select t + interval 1 month, t - interval 36 hours, t - date'2020-01-01', t - timestamp_ntz'2020-01-01', t - '2020-01-01', t + make_interval(0, 1, 0, 1, 1), interval 1 month + t from values (timestamp'2020-01-31 12:00:00') t(t);
-- t + INTERVAL '1' MONTH:timestamp! | t - INTERVAL '36' HOUR:timestamp! | (t - DATE '2020-01-01'):interval day to second! | (t - TIMESTAMP_NTZ '2020-01-01 00:00:00'):interval day to second! | (t - 2020-01-01):interval day to second | t + make_interval(0, 1, 0, 1, 1, 0, 0.000000):timestamp! | t + INTERVAL '1' MONTH:timestamp!
> 2020-02-29 12:00:00 | 2020-01-30 00:00:00 | INTERVAL '30 12:00:00' DAY TO SECOND | INTERVAL '30 12:00:00' DAY TO SECOND | INTERVAL '30 12:00:00' DAY TO SECOND | 2020-03-01 13:00:00 | 2020-02-29 12:00:00
select '2020-01-01' + interval 1 day, '2020-01-01' - interval 1 hour, '2020-01-02' - date'2020-01-01', date'2020-01-02' - '2020-01-01';
-- 2020-01-01 + INTERVAL '1' DAY:string | 2020-01-01 - INTERVAL '01' HOUR:string | (2020-01-02 - DATE '2020-01-01'):interval day | (DATE '2020-01-02' - 2020-01-01):interval day
> 2020-01-02 00:00:00 | 2019-12-31 23:00:00 | INTERVAL '1' DAY | INTERVAL '1' DAY
select date'2020-01-01' + null, date'2020-01-01' - null, null - date'2020-01-01', timestamp'2020-01-01' + null, timestamp'2020-01-01' - null, interval 1 day + null, null + interval 1 month;
-- DATE '2020-01-01' + NULL:timestamp | (DATE '2020-01-01' - NULL):interval day | (NULL - DATE '2020-01-01'):interval day | TIMESTAMP '2020-01-01 00:00:00' + NULL:timestamp | (TIMESTAMP '2020-01-01 00:00:00' - NULL):interval day to second | (INTERVAL '1' DAY + NULL):interval day | (NULL + INTERVAL '1' MONTH):interval month
> NULL | NULL | NULL | NULL | NULL | NULL | NULL
select date'2020-01-01' + 1L;
! ExtendedAnalysisException [DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE]
select date'2020-01-01' + '1';
! ExtendedAnalysisException [DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE]
select date'2020-01-01' + date'2020-01-01';
! ExtendedAnalysisException [DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE]
select timestamp'2020-01-01' + 1;
! ExtendedAnalysisException [DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES]
select '2020-01-01' + interval 1 month;
! ExtendedAnalysisException [DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES]
select interval 1 day * 1.5, 2 * interval 1 month, interval 1 day / 7, interval 1 year / 5d, interval 1 day + interval 1 hour, interval 1 year - interval 1 month, -interval 1 day, abs(interval -1 month), interval 1 day div interval 5 hours, interval 1 day > interval 1 hour, interval 1 day * '2', make_interval(0, 1, 0, 1) * 1.5, make_interval(1) / 2, make_interval(1) - make_interval(0, 0, 1), -make_interval(1);
-- (INTERVAL '1' DAY * 1.5):interval day to second! | (INTERVAL '1' MONTH * 2):interval year to month! | (INTERVAL '1' DAY / 7):interval day to second! | (INTERVAL '1' YEAR / 5.0):interval year to month! | (INTERVAL '1' DAY + INTERVAL '01' HOUR):interval day to hour! | (INTERVAL '1' YEAR - INTERVAL '1' MONTH):interval year to month! | (- INTERVAL '1' DAY):interval day! | abs(INTERVAL '-1' MONTH):interval month! | (INTERVAL '1' DAY div INTERVAL '05' HOUR):bigint | (INTERVAL '1' DAY > INTERVAL '01' HOUR):boolean! | (INTERVAL '1' DAY * 2):interval day to second | multiply_interval(make_interval(0, 1, 0, 1, 0, 0, 0.000000), 1.5):interval | divide_interval(make_interval(1, 0, 0, 0, 0, 0, 0.000000), 2):interval | (make_interval(1, 0, 0, 0, 0, 0, 0.000000) - make_interval(0, 0, 1, 0, 0, 0, 0.000000)):interval! | (- make_interval(1, 0, 0, 0, 0, 0, 0.000000)):interval!
> INTERVAL '1 12:00:00' DAY TO SECOND | INTERVAL '0-2' YEAR TO MONTH | INTERVAL '0 03:25:42.857143' DAY TO SECOND | INTERVAL '0-2' YEAR TO MONTH | INTERVAL '1 01' DAY TO HOUR | INTERVAL '0-11' YEAR TO MONTH | INTERVAL '-1' DAY | INTERVAL '1' MONTH | 4 | true | INTERVAL '2 00:00:00' DAY TO SECOND | 1 months 1 days 12 hours | 6 months | 1 years -7 days | -1 years
select interval '1.5' second - interval 1 day, cast(1.7 as interval hour), cast(interval '1.5' second as interval minute to second);
-- (INTERVAL '01.5' SECOND - INTERVAL '1' DAY):interval day to second! | CAST(1.7 AS INTERVAL HOUR):interval hour! | CAST(INTERVAL '01.5' SECOND AS INTERVAL MINUTE TO SECOND):interval minute to second!
> INTERVAL '-0 23:59:58.5' DAY TO SECOND | INTERVAL '01' HOUR | INTERVAL '00:01.5' MINUTE TO SECOND
select interval 1 day / 0;
! SparkArithmeticException [INTERVAL_DIVIDED_BY_ZERO]
select interval 1 day + interval 1 month;
! ExtendedAnalysisException [DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE]
select interval 2147483647 month + interval 1 month;
! SparkArithmeticException [INTERVAL_ARITHMETIC_OVERFLOW.WITH_SUGGESTION]
select year(d), quarter(d), month(d), weekofyear(d), day(d), dayofmonth(d), dayofweek(d), weekday(d), dayofyear(d), dayname(d), monthname(d), last_day(d), next_day(d, 'fri'), add_months(d, -13), date_add(d, 1), dateadd(d, 1), date_sub(d, 1y), datediff(d, '2020-01-01'), date_diff(d, d), unix_date(d) from values (date'2021-01-01'), (date'2020-02-29'), (date'1500-03-31'), (null) t(d);
-- year(d):int | quarter(d):int | month(d):int | weekofyear(d):int | day(d):int | dayofmonth(d):int | dayofweek(d):int | weekday(d):int | dayofyear(d):int | dayname(d):string | monthname(d):string | last_day(d):date | next_day(d, fri):date | add_months(d, -13):date | date_add(d, 1):date | date_add(d, 1):date | date_sub(d, 1):date | datediff(d, 2020-01-01):int | date_diff(d, d):int | unix_date(d):int
> 2021 | 1 | 1 | 53 | 1 | 1 | 6 | 4 | 1 | Fri | Jan | 2021-01-31 | 2021-01-08 | 2019-12-01 | 2021-01-02 | 2021-01-02 | 2020-12-31 | 366 | 0 | 18628
> 2020 | 1 | 2 | 9 | 29 | 29 | 7 | 5 | 60 | Sat | Feb | 2020-02-29 | 2020-03-06 | 2019-01-29 | 2020-03-01 | 2020-03-01 | 2020-02-28 | 59 | 0 | 18321
> 1500 | 1 | 3 | 13 | 31 | 31 | 7 | 5 | 90 | Sat | Mar | 1500-03-31 | 1500-04-06 | 1499-02-28 | 1500-04-01 | 1500-04-01 | 1500-03-30 | -189837 | 0 | -171575
> NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
select next_day(date'2020-01-01', 'x');
! SparkIllegalArgumentException [ILLEGAL_DAY_OF_WEEK]
select hour(t), minute(t), second(t), extract(second from t), extract(dow from t), extract(dayofweek_iso from t), extract(yearofweek from t), date_part('doy', t), datepart('h', t), unix_seconds(t), unix_millis(t), unix_micros(t), unix_timestamp(t), to_unix_timestamp(t) from values (timestamp'1969-12-31 23:58:57.654321') t(t);
-- hour(t):int! | minute(t):int! | second(t):int! | extract(second FROM t):decimal(8,6)! | extract(dow FROM t):int! | extract(dayofweek_iso FROM t):int! | extract(yearofweek FROM t):int! | date_part(doy, t):int! | datepart(h FROM t):int! | unix_seconds(t):bigint! | unix_millis(t):bigint! | unix_micros(t):bigint! | unix_timestamp(t, yyyy-MM-dd HH:mm:ss):bigint! | to_unix_timestamp(t, yyyy-MM-dd HH:mm:ss):bigint!
> 23 | 58 | 57 | 57.654321 | 4 | 3 | 1970 | 365 | 23 | -63 | -62346 | -62345679 | -62 | -62
select extract(year from interval 1 year 2 months), extract(month from interval '1-2' year to month), extract(day from interval '-1 2:03:04.5' day to second), extract(second from interval '-1 2:03:04.5' day to second), extract(hour from make_interval(0, 0, 0, 1, 25)), extract(hour from date'2020-01-01');
-- extract(year FROM INTERVAL '1-2' YEAR TO MONTH):int! | extract(month FROM INTERVAL '1-2' YEAR TO MONTH):tinyint! | extract(day FROM INTERVAL '-1 02:03:04.5' DAY TO SECOND):int! | extract(second FROM INTERVAL '-1 02:03:04.5' DAY TO SECOND):decimal(8,6)! | extract(hour FROM make_interval(0, 0, 0, 1, 25, 0, 0.000000)):tinyint! | extract(hour FROM DATE '2020-01-01'):int!
> 1 | 2 | -1 | -4.500000 | 1 | 0
select extract(epoch from date'2020-01-01');
! AnalysisException [INVALID_EXTRACT_FIELD]
select u, trunc(date'2020-08-13', u), date_trunc(u, timestamp'2020-08-13 14:15:16.123456') from values ('yy'), ('quarter'), ('MM'), ('week'), ('dd'), ('hour'), ('minute'), ('second'), ('millisecond'), ('dayofyear'), ('x') t(u);
-- u:string! | trunc(DATE '2020-08-13', u):date | date_trunc(u, TIMESTAMP '2020-08-13 14:15:16.123456'):timestamp
> yy | 2020-01-01 | 2020-01-01 00:00:00
> quarter | 2020-07-01 | 2020-07-01 00:00:00
> MM | 2020-08-01 | 2020-08-01 00:00:00
> week | 2020-08-10 | 2020-08-10 00:00:00
> dd | NULL | 2020-08-13 00:00:00
> hour | NULL | 2020-08-13 14:00:00
> minute | NULL | 2020-08-13 14:15:00
> second | NULL | 2020-08-13 14:15:16
> millisecond | NULL | 2020-08-13 14:15:16.123
> dayofyear | NULL | NULL
> x | NULL | NULL
select months_between('2020-03-31', '2020-02-29'), months_between('2020-03-15 12:00:00', '2020-01-01'), months_between('2020-01-01', '2020-03-15', false), timestampadd(month, 1, timestamp'2020-01-31'), timestampadd(quarter, -1, date'2020-05-31'), timestampdiff(hour, timestamp'2020-01-01', timestamp'2020-01-02 00:59:00'), timestampdiff(month, date'2020-01-31', date'2020-02-29');
-- months_between(2020-03-31, 2020-02-29, true):double | months_between(2020-03-15 12:00:00, 2020-01-01, true):double | months_between(2020-01-01, 2020-03-15, false):double | timestampadd(month, 1, TIMESTAMP '2020-01-31 00:00:00'):timestamp! | timestampadd(quarter, -1, DATE '2020-05-31'):timestamp! | timestampdiff(hour, TIMESTAMP '2020-01-01 00:00:00', TIMESTAMP '2020-01-02 00:59:00'):bigint! | timestampdiff(month, DATE '2020-01-31', DATE '2020-02-29'):bigint!
> 1.0 | 2.46774194 | -2.4516129032258065 | 2020-02-29 00:00:00 | 2020-02-29 00:00:00 | 24 | 0
select from_utc_timestamp('2020-07-01', 'Europe/Paris'), to_utc_timestamp('2020-03-29 02:30:00', 'Europe/Paris'), from_utc_timestamp('2020-07-01', 'GMT+1'), to_utc_timestamp('2020-07-01', 'PST'), convert_timezone('Asia/Tokyo', 'UTC', timestamp_ntz'2020-01-01'), convert_timezone('Asia/Tokyo', timestamp_ntz'2020-01-01'), current_timezone();
-- from_utc_timestamp(2020-07-01, Europe/Paris):timestamp | to_utc_timestamp(2020-03-29 02:30:00, Europe/Paris):timestamp | from_utc_timestamp(2020-07-01, GMT+1):timestamp | to_utc_timestamp(2020-07-01, PST):timestamp | convert_timezone(Asia/Tokyo, UTC, TIMESTAMP_NTZ '2020-01-01 00:00:00'):timestamp_ntz! | convert_timezone(current_timezone(), Asia/Tokyo, TIMESTAMP_NTZ '2020-01-01 00:00:00'):timestamp_ntz! | current_timezone():string!
> 2020-07-01 02:00:00 | 2020-03-29 01:30:00 | 2020-07-01 01:00:00 | 2020-07-01 07:00:00 | 2019-12-31 15:00:00 | 2020-01-01 09:00:00 | UTC
select from_utc_timestamp('2020-07-01', 'Mars');
! SparkDateTimeException [INVALID_TIMEZONE]
select current_date() = curdate() as a, now() = current_timestamp() as b, localtimestamp() > timestamp_ntz'2020-01-01' as c, unix_timestamp() > 0 as d;
-- a:boolean! | b:boolean! | c:boolean! | d:boolean!
> true | true | true | true
select p, date_format(timestamp'2020-03-04 15:06:07.089', p) from values ('yy M d'), ('yyyy-MMM-dd EEE'), ('MMMM EEEE'), ('hh:mm a'), ('SSSSSS'), ("'year' y G"), ('D Q QQQ F'), ('XXX Z VV z') t(p);
-- p:string! | date_format(TIMESTAMP '2020-03-04 15:06:07.089', p):string!
> yy M d | 20 3 4
> yyyy-MMM-dd EEE | 2020-Mar-04 Wed
> MMMM EEEE | March Wednesday
> hh:mm a | 03:06 PM
> SSSSSS | 089000
> 'year' y G | year 2020 AD
> D Q QQQ F | 64 1 Q1 1
> XXX Z VV z | Z +0000 UTC UTC
select date_format(date'2020-01-01', 'YYYY');
! SparkUpgradeException [INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_PATTERN_RECOGNITION]
select date_format(date'2020-01-01', 'MMMMM');
! SparkUpgradeException [INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_PATTERN_RECOGNITION]
select date_format(date'2020-01-01', 'yyyy-MM-ddTHH');
! SparkRuntimeException [INVALID_DATETIME_PATTERN.WITH_SUGGESTION]
select date_format(date'2020-01-01', 'ddd');
! SparkUpgradeException [INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_PATTERN_RECOGNITION]
select date_format(date'2020-01-01', 'n');
! SparkIllegalArgumentException [INVALID_DATETIME_PATTERN.ILLEGAL_CHARACTER]
select to_timestamp('Mon', 'EEE');
! SparkUpgradeException [INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_PATTERN_RECOGNITION]
select a, p, try_to_timestamp(a, p) from values ('04/03/20', 'dd/MM/yy'), ('4 mar 2020', 'd MMM yyyy'), ('2020-3-4', 'yyyy-MM-dd'), ('2020-02-30', 'yyyy-MM-dd'), ('03:04 PM', 'hh:mm a'), ('1.5', 's.SSS'), ('2020 60', 'yyyy D'), ('2020-01-01 +02:00', 'yyyy-MM-dd XXX'), ('20200304', 'yyyyMMdd'), ('2020-01-01 x', 'yyyy-MM-dd'), ('03', 'hh') t(a, p);
-- a:string! | p:string! | try_to_timestamp(a, p):timestamp
> 04/03/20 | dd/MM/yy | 2020-03-04 00:00:00
> 4 mar 2020 | d MMM yyyy | 2020-03-04 00:00:00
> 2020-3-4 | yyyy-MM-dd | NULL
> 2020-02-30 | yyyy-MM-dd | NULL
> 03:04 PM | hh:mm a | 1970-01-01 15:04:00
> 1.5 | s.SSS | 1970-01-01 00:00:01.5
> 2020 60 | yyyy D | 2020-02-29 00:00:00
> 2020-01-01 +02:00 | yyyy-MM-dd XXX | 2019-12-31 22:00:00
> 20200304 | yyyyMMdd | 2020-03-04 00:00:00
> 2020-01-01 x | yyyy-MM-dd | NULL
> 03 | hh | 1970-01-01 03:00:00
select to_date('2020-01-02 03:04'), to_date('02.01.2020', 'dd.MM.yyyy'), to_date(timestamp'2020-01-02 03:04:05'), to_timestamp('2020-01-02'), to_timestamp(1), to_timestamp('2020', 'yyyy'), to_timestamp_ltz('2020', 'yyyy'), to_timestamp_ntz('2020-01-02T03:04:05+01:00'), try_to_date('x'), try_to_timestamp('x'), unix_timestamp('2020-01-01 00:00:00'), unix_timestamp(date'2020-01-01'), from_unixtime(-1), from_unixtime(0, 'yyyy');
-- to_date(2020-01-02 03:04):date | to_date(02.01.2020, dd.MM.yyyy):date! | to_date(TIMESTAMP '2020-01-02 03:04:05'):date! | to_timestamp(2020-01-02):timestamp | to_timestamp(1):timestamp! | to_timestamp(2020, yyyy):timestamp! | to_timestamp_ltz(2020, yyyy):timestamp! | to_timestamp_ntz(2020-01-02T03:04:05+01:00):timestamp_ntz | try_to_date(x):date | try_to_timestamp(x):timestamp | unix_timestamp(2020-01-01 00:00:00, yyyy-MM-dd HH:mm:ss):bigint! | unix_timestamp(DATE '2020-01-01', yyyy-MM-dd HH:mm:ss):bigint! | from_unixtime(-1, yyyy-MM-dd HH:mm:ss):string | from_unixtime(0, yyyy):string
> 2020-01-02 | 2020-01-02 | 2020-01-02 | 2020-01-02 00:00:00 | 1970-01-01 00:00:01 | 2020-01-01 00:00:00 | 2020-01-01 00:00:00 | 2020-01-02 03:04:05 | NULL | NULL | 1577836800 | 1577836800 | 1969-12-31 23:59:59 | 1970
select to_date('x');
! SparkDateTimeException [CAST_INVALID_INPUT]
select to_date('x', 'yyyy');
! SparkDateTimeException [CANNOT_PARSE_TIMESTAMP]
select unix_timestamp('2020-01-01');
! SparkDateTimeException [CANNOT_PARSE_TIMESTAMP]
select date_from_unix_date(-1), timestamp_seconds(1.5), timestamp_seconds(1.5d), timestamp_millis(-1), timestamp_micros(1), make_date(2020, 2, 29), make_timestamp(2020, 1, 2, 3, 4, 60), make_timestamp_ltz(2020, 1, 2, 3, 4, 5.5, 'CET'), make_timestamp_ntz(2020, 1, 2, 3, 4, 5), try_make_timestamp(2020, 13, 1, 0, 0, 0), try_make_timestamp_ltz(2020, 1, 1, 25, 0, 0), try_make_timestamp_ntz(2020, 1, 1, 0, 0, 61);
-- date_from_unix_date(-1):date! | timestamp_seconds(1.5):timestamp! | timestamp_seconds(1.5):timestamp | timestamp_millis(-1):timestamp! | timestamp_micros(1):timestamp! | make_date(2020, 2, 29):date! | make_timestamp(2020, 1, 2, 3, 4, 60):timestamp! | make_timestamp_ltz(2020, 1, 2, 3, 4, 5.5, CET):timestamp! | make_timestamp_ntz(2020, 1, 2, 3, 4, 5):timestamp_ntz! | try_make_timestamp(2020, 13, 1, 0, 0, 0):timestamp | try_make_timestamp_ltz(2020, 1, 1, 25, 0, 0):timestamp | try_make_timestamp_ntz(2020, 1, 1, 0, 0, 61):timestamp_ntz
> 1969-12-31 | 1970-01-01 00:00:01.5 | 1970-01-01 00:00:01.5 | 1969-12-31 23:59:59.999 | 1970-01-01 00:00:00.000001 | 2020-02-29 | 2020-01-02 03:05:00 | 2020-01-02 02:04:05.5 | 2020-01-02 03:04:05 | NULL | NULL | NULL
select make_date(2021, 2, 29);
! SparkDateTimeException [DATETIME_FIELD_OUT_OF_BOUNDS.WITHOUT_SUGGESTION]
select make_ym_interval(1), make_ym_interval(), make_dt_interval(1, 2), make_dt_interval(0, 0, 0, -1.5), make_interval(), make_interval(1, 2, 3, 4, 5, 6, 7.5), try_make_interval(2147483647);
-- make_ym_interval(1, 0):interval year to month! | make_ym_interval(0, 0):interval year to month! | make_dt_interval(1, 2, 0, 0.000000):interval day to second! | make_dt_interval(0, 0, 0, -1.5):interval day to second! | make_interval(0, 0, 0, 0, 0, 0, 0.000000):interval! | make_interval(1, 2, 3, 4, 5, 6, 7.5):interval! | try_make_interval(2147483647, 0, 0, 0, 0, 0, 0.000000):interval
> INTERVAL '1-0' YEAR TO MONTH | INTERVAL '0-0' YEAR TO MONTH | INTERVAL '1 02:00:00' DAY TO SECOND | INTERVAL '-0 00:00:01.5' DAY TO SECOND | 0 seconds | 1 years 2 months 25 days 5 hours 6 minutes 7.5 seconds | NULL
select window(t, '10 minutes').start as a, window(t, '10 minutes').end as b from values (timestamp'2020-01-01 00:17:00') t(t);
-- a:timestamp | b:timestamp
> 2020-01-01 00:10:00 | 2020-01-01 00:20:00
