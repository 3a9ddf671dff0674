select cast(' 12 ' as int), cast('+7' as tinyint), cast('1e2' as double), cast('-inf' as float), cast('1.255' as decimal(4,2)), cast('yes' as boolean), cast('ab' as binary), cast(1.9d as int), cast(-1.9 as bigint), cast(true as int), cast(0.0 as boolean), cast(0.1f as double), cast(0.1f as decimal(20,15));
-- CAST( 12  AS INT):int | CAST(+7 AS TINYINT):tinyint | CAST(1e2 AS DOUBLE):double | CAST(-inf AS FLOAT):float | CAST(1.255 AS DECIMAL(4,2)):decimal(4,2) | CAST(yes AS BOOLEAN):boolean | CAST(ab AS BINARY):binary! | CAST(1.9 AS INT):int | CAST(-1.9 AS BIGINT):bigint | CAST(true AS INT):int! | CAST(0.0 AS BOOLEAN):boolean! | CAST(0.1 AS DOUBLE):double! | CAST(0.1 AS DECIMAL(20,15)):decimal(20,15)
> 12 | 7 | 100.0 | -Infinity | 1.26 | true | ab | 1 | -1 | 1 | false | 0.10000000149011612 | 0.100000001490116
select cast(1e10 as string), cast(1.0e-5f as string), cast(0.00000001 as string), cast(x'6162' as string), cast(array(1, null) as string), cast(map('a', array(1.50)) as string), cast(named_struct('a', null, 'b', date'2020-01-02') as string);
-- CAST(1.0E10 AS STRING):string! | CAST(1.0E-5 AS STRING):string! | CAST(1E-8 AS STRING):string! | CAST(X'6162' AS STRING):string! | CAST(array(1, NULL) AS STRING):string! | CAST(map(a, array(1.50)) AS STRING):string! | CAST(named_struct(a, NULL, b, DATE '2020-01-02') AS STRING):string!
> 1.0E10 | 1.0E-5 | 0.00000001 | ab | [1, null] | {a -> [1.50]} | {null, 2020-01-02}
select cast('1.5' as int);
! SparkNumberFormatException [CAST_INVALID_INPUT]
select cast('' as double);
! SparkNumberFormatException [CAST_INVALID_INPUT]
select cast('maybe' as boolean);
! SparkRuntimeException [CAST_INVALID_INPUT]
select cast('300' as tinyint);
! SparkNumberFormatException [CAST_INVALID_INPUT]
select cast(300 as tinyint);
! SparkArithmeticException [CAST_OVERFLOW]
select cast(double('nan') as int);
! SparkArithmeticException [CAST_OVERFLOW]
select cast(1e19 as bigint);
! SparkArithmeticException [CAST_OVERFLOW]
select cast(123.45 as decimal(3,1));
! SparkArithmeticException [NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION]
select cast('1e50' as decimal(38,0));
! SparkArithmeticException [NUMERIC_OUT_OF_SUPPORTED_RANGE]
select cast(1 as date);
! ExtendedAnalysisException [DATATYPE_MISMATCH.CAST_WITH_FUNC_SUGGESTION]
select cast(1 as binary);
! ExtendedAnalysisException [DATATYPE_MISMATCH.CAST_WITH_CONF_SUGGESTION]
select cast(true as timestamp);
! ExtendedAnalysisException [DATATYPE_MISMATCH.CAST_WITH_CONF_SUGGESTION]
select cast(timestamp'2020-01-01' as boolean);
! ExtendedAnalysisException [DATATYPE_MISMATCH.CAST_WITH_CONF_SUGGESTION]
select cast(array(1) as int);
! ExtendedAnalysisException [DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION]
select cast(timestamp_ntz'2020-01-01' as bigint);
! ExtendedAnalysisException [DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION]
select try_cast('x' as int), try_cast(300 as tinyint), try_cast(1 as bigint), try_cast('2020-02-30' as date), try_cast(array('1', 'x') as array<int>), try_cast(1e30 as decimal(5,0)), cast(double('nan') as decimal(5,0));
-- TRY_CAST(x AS INT):int | TRY_CAST(300 AS TINYINT):tinyint | TRY_CAST(1 AS BIGINT):bigint! | TRY_CAST(2020-02-30 AS DATE):date | array(1, x):array<int> | TRY_CAST(1.0E30 AS DECIMAL(5,0)):decimal(5,0) | CAST(nan AS DECIMAL(5,0)):decimal(5,0)
> NULL | NULL | 1 | NULL | [1, null] | NULL | NULL
select cast(array(1, 2) as array<string>), cast(map(1, '2') as map<string,int>), cast(struct(1, '2') as struct<x:double,y:int>), cast(null as array<int>);
-- array(1, 2):array<string>! | map(1, 2):map<string,int>! | struct(1, 2):struct<x:double,y:int>! | NULL:array<int>
> [1, 2] | {1 -> 2} | {1.0, 2} | NULL
select a, try_cast(a as date) as d, try_cast(a as timestamp) as t, try_cast(a as timestamp_ntz) as n from values ('2020'), ('2020-3'), (' 2020-3-4 '), ('2020-03-04T05'), ('2020-03-04 5:6'), ('2020-03-04 05:06:07.123456789'), ('2020-03-04T05:06:07Z'), ('2020-03-04 05:06:07+1:30'), ('2020-03-04 05:06:07.5 Asia/Tokyo'), ('2020-03-04 junk'), ('20200304'), ('20-03-04'), ('-0044-03-15'), ('+12345-01-01'), ('2020-03-04 24:00:00'), ('2020-03-04T'), ('2020/03/04'), ('') t(a);
-- a:string! | d:date | t:timestamp | n:timestamp_ntz
> 2020 | 2020-01-01 | 2020-01-01 00:00:00 | 2020-01-01 00:00:00
> 2020-3 | 2020-03-01 | 2020-03-01 00:00:00 | 2020-03-01 00:00:00
>  2020-3-4  | 2020-03-04 | 2020-03-04 00:00:00 | 2020-03-04 00:00:00
> 2020-03-04T05 | 2020-03-04 | 2020-03-04 05:00:00 | 2020-03-04 05:00:00
> 2020-03-04 5:6 | 2020-03-04 | 2020-03-04 05:06:00 | 2020-03-04 05:06:00
> 2020-03-04 05:06:07.123456789 | 2020-03-04 | 2020-03-04 05:06:07.123456 | 2020-03-04 05:06:07.123456
> 2020-03-04T05:06:07Z | 2020-03-04 | 2020-03-04 05:06:07 | 2020-03-04 05:06:07
> 2020-03-04 05:06:07+1:30 | 2020-03-04 | 2020-03-04 03:36:07 | 2020-03-04 05:06:07
> 2020-03-04 05:06:07.5 Asia/Tokyo | 2020-03-04 | 2020-03-03 20:06:07.5 | 2020-03-04 05:06:07.5
> 2020-03-04 junk | 2020-03-04 | NULL | NULL
> 20200304 | NULL | NULL | NULL
> 20-03-04 | NULL | NULL | NULL
> -0044-03-15 | -0044-03-15 | -0044-03-15 00:00:00 | -0044-03-15 00:00:00
> +12345-01-01 | +12345-01-01 | +12345-01-01 00:00:00 | +12345-01-01 00:00:00
> 2020-03-04 24:00:00 | 2020-03-04 | NULL | NULL
> 2020-03-04T | 2020-03-04 | NULL | NULL
> 2020/03/04 | NULL | NULL | NULL
>  | NULL | NULL | NULL
select cast('2020-13-01' as date);
! SparkDateTimeException [CAST_INVALID_INPUT]
select cast(1.5 as timestamp), cast(86400 as timestamp), cast(1.25d as timestamp), cast(timestamp'1969-12-31 23:59:59.5' as bigint), cast(timestamp'1970-01-01 00:00:01.5' as double), cast(timestamp'2020-01-01 10:00:00' as date), cast(date'2020-01-01' as timestamp_ntz);
-- CAST(1.5 AS TIMESTAMP):timestamp! | CAST(86400 AS TIMESTAMP):timestamp! | CAST(1.25 AS TIMESTAMP):timestamp | CAST(TIMESTAMP '1969-12-31 23:59:59.5' AS BIGINT):bigint! | CAST(TIMESTAMP '1970-01-01 00:00:01.5' AS DOUBLE):double! | CAST(TIMESTAMP '2020-01-01 10:00:00' AS DATE):date! | CAST(DATE '2020-01-01' AS TIMESTAMP_NTZ):timestamp_ntz
> 1970-01-01 00:00:01.5 | 1970-01-02 00:00:00 | 1970-01-01 00:00:01.25 | -1 | 1.5 | 2020-01-01 | 2020-01-01 00:00:00
select cast('1-2' as interval year to month), cast('-1 2:03:04.5' as interval day to second), cast("interval '5' hour" as interval hour), cast(interval '1 2:03' day to minute as interval hour), cast(interval '14' month as interval year), cast(interval '90' minute as int), cast(1.5 as interval second), cast(interval '1.25' second as decimal(4,1)), cast(3 as interval year);
-- CAST(1-2 AS INTERVAL YEAR TO MONTH):interval year to month | CAST(-1 2:03:04.5 AS INTERVAL DAY TO SECOND):interval day to second | CAST(interval '5' hour AS INTERVAL HOUR):interval hour | CAST(INTERVAL '1 02:03' DAY TO MINUTE AS INTERVAL HOUR):interval hour! | CAST(INTERVAL '14' MONTH AS INTERVAL YEAR):interval year! | CAST(INTERVAL '90' MINUTE AS INT):int! | CAST(1.5 AS INTERVAL SECOND):interval second! | CAST(INTERVAL '01.25' SECOND AS DECIMAL(4,1)):decimal(4,1) | CAST(3 AS INTERVAL YEAR):interval year!
> INTERVAL '1-2' YEAR TO MONTH | INTERVAL '-1 02:03:04.5' DAY TO SECOND | INTERVAL '05' HOUR | INTERVAL '26' HOUR | INTERVAL '1' YEAR | 90 | INTERVAL '01.5' SECOND | 1.3 | INTERVAL '3' YEAR
select cast('1-12' as interval year to month);
! SparkIllegalArgumentException [INVALID_INTERVAL_FORMAT.INTERVAL_PARSING]
select cast('x' as interval day);
! SparkIllegalArgumentException [INVALID_INTERVAL_FORMAT.UNMATCHED_FORMAT_STRING_WITH_NOTICE]
select interval '1 day 2 hours', interval '3 years', interval '2 weeks', interval '-1.5 seconds', interval '1 minute 5 milliseconds', hex(x'1'), timestamp'2020-01-01 01:02:03.40', timestamp_ntz'2020-01-01';
-- INTERVAL '1 02' DAY TO HOUR:interval day to hour! | INTERVAL '3' YEAR:interval year! | INTERVAL '14' DAY:interval day! | INTERVAL '-01.5' SECOND:interval second! | INTERVAL '01:00.005' MINUTE TO SECOND:interval minute to second! | hex(X'01'):string! | TIMESTAMP '2020-01-01 01:02:03.4':timestamp! | TIMESTAMP_NTZ '2020-01-01 00:00:00':timestamp_ntz!
> INTERVAL '1 02' DAY TO HOUR | INTERVAL '3' YEAR | INTERVAL '14' DAY | INTERVAL '-01.5' SECOND | INTERVAL '01:00.005' MINUTE TO SECOND | 01 | 2020-01-01 01:02:03.4 | 2020-01-01 00:00:00
select boolean('t'), tinyint(1), smallint(1), int('1'), bigint(1.5), float(1), double(1), decimal(1.5), string(1), binary('a'), date('2020-01-01'), timestamp('2020-01-01'), typeof(array(1.5));
-- t:boolean | 1:tinyint! | 1:smallint! | 1:int | 1.5:bigint | 1:float! | 1:double! | 1.5:decimal(10,0)! | 1:string! | a:binary! | 2020-01-01:date | 2020-01-01:timestamp | typeof(array(1.5)):string!
> true | 1 | 1 | 1 | 1 | 1.0 | 1.0 | 2 | 1 | a | 2020-01-01 | 2020-01-01 00:00:00 | array<decimal(2,1)>
