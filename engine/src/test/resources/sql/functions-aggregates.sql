select count(a), count(a, b), count_if(a > 1), sum(a), sum(b), avg(a), mean(b), min(a), max(b), try_sum(a), try_avg(b), first(a), first(a, true), first_value(b), last(a), last(a) ignore nulls, last_value(b), any_value(a, true), min_by(b, a), max_by(a, b), bit_and(a), bit_or(a), bit_xor(a) from inline(array((null, 1.5), (3, 2.25), (3, null), (6, 0.5), (null, 1.0))) t(a, b);
-- count(a):bigint! | count(a, b):bigint! | count_if((a > 1)):bigint! | sum(a):bigint | sum(b):decimal(13,2) | avg(a):double | mean(b):decimal(7,6) | min(a):int | max(b):decimal(3,2) | try_sum(a):bigint | try_avg(b):decimal(7,6) | first(a):int | first(a):int | first_value(b):decimal(3,2) | last(a):int | last(a):int | last_value(b):decimal(3,2) | any_value(a):int | min_by(b, a):decimal(3,2) | max_by(a, b):int | bit_and(a):int | bit_or(a):int | bit_xor(a):int
> 3 | 2 | 3 | 12 | 5.25 | 4.0 | 1.312500 | 3 | 2.25 | 12 | 1.312500 | NULL | 3 | 1.50 | NULL | 6 | 1.00 | 3 | NULL | 3 | 2 | 7 | 6
select count(a), sum(a), avg(a), max(a), first(a), stddev(a), corr(a, a), median(a), percentile_approx(a, 0.5), mode(a), collect_list(a), collect_set(a), listagg(a), approx_count_distinct(a), bool_and(a > 0), regr_count(a, a), skewness(a) from values (1) t(a) where a > 1;
-- count(a):bigint! | sum(a):bigint | avg(a):double | max(a):int | first(a):int | stddev(a):double | corr(a, a):double | median(a):double | percentile_approx(a, 0.5, 10000):int | mode(a):int | collect_list(a):array<int>! | collect_set(a):array<int>! | listagg(a, NULL):string | approx_count_distinct(a):bigint! | bool_and((a > 0)):boolean | regr_count(a, a):bigint! | skewness(a):double
> 0 | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | [] | [] | NULL | 0 | NULL | 0 | NULL
select bool_and(a), every(a), bool_or(a), any(a), some(a), min(a), max(s), min(array(s)), max(d), min(d) from values (true, 'b', double('nan')), (false, 'a', 1d), (null, null, null) t(a, s, d);
-- bool_and(a):boolean | every(a):boolean | bool_or(a):boolean | any(a):boolean | some(a):boolean | min(a):boolean | max(s):string | min(array(s)):array<string> | max(d):double | min(d):double
> false | false | true | true | true | false | b | [null] | NaN | 1.0
select sum(a) from values (9223372036854775807L), (1L) t(a);
! SparkArithmeticException [ARITHMETIC_OVERFLOW]
select try_sum(a), avg(a) from values (9223372036854775807L), (1L) t(a);
-- try_sum(a):bigint | avg(a):double
> NULL | 4.611686018427388E18
select sum(a) from values (99999999999999999999999999999999999999), (1) t(a);
! SparkArithmeticException [NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION]
select sum(a), avg(a) from (select 999999999999999.999 - id % 2 as x, cast(999999999999999.999 as decimal(18,3)) as a from range(100));
-- sum(a):decimal(28,3) | avg(a):decimal(22,7)
> 99999999999999999.900 | 999999999999999.9990000
select sum(a), avg(a), median(a), sum(b), avg(b) from values (interval 1 day, interval 1 year), (interval 2 day, interval 2 year) t(a, b);
-- sum(a):interval day | avg(a):interval day to second | median(a):interval day to second | sum(b):interval year | avg(b):interval year to month
> INTERVAL '3' DAY | INTERVAL '1 12:00:00' DAY TO SECOND | INTERVAL '1 12:00:00' DAY TO SECOND | INTERVAL '3' YEAR | INTERVAL '1-6' YEAR TO MONTH
select count(distinct a), sum(distinct a) from values (1), (10), (1), (2) t(a);
-- count(DISTINCT a):bigint! | sum(DISTINCT a):bigint
> 3 | 13
select listagg(distinct a, '-') within group (order by a desc) from values (1), (10), (1), (2) t(a);
-- listagg(DISTINCT a, -) WITHIN GROUP (ORDER BY a DESC NULLS LAST):string
> 10-2-1
select sum(true);
! ExtendedAnalysisException [DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE]
select avg(t) from values (timestamp'1970-01-01 00:00:01'), (timestamp'1970-01-01 00:00:02') t(t);
-- avg(t):double
> 1.5
select max(map(1, 1));
! ExtendedAnalysisException [DATATYPE_MISMATCH.INVALID_ORDERING_TYPE]
select stddev(a), std(a), stddev_samp(a), stddev_pop(a), variance(a), var_samp(a), var_pop(a), skewness(a), kurtosis(a) from values (1.1), (2.7), (10.3), (null) t(a);
-- stddev(a):double | std(a):double | stddev_samp(a):double | stddev_pop(a):double | variance(a):double | var_samp(a):double | var_pop(a):double | skewness(a):double | kurtosis(a):double
> 4.915282290977803 | 4.915282290977803 | 4.915282290977803 | 4.013311184877977 | 24.160000000000004 | 24.160000000000004 | 16.10666666666667 | 0.6237520947068693 | -1.5000000000000004
select stddev(a), var_pop(a), kurtosis(a), covar_samp(a, a), corr(a, a), regr_slope(a, a), regr_r2(a, a) from values (1) t(a);
-- stddev(a):double | var_pop(a):double | kurtosis(a):double | covar_samp(a, a):double | corr(a, a):double | regr_slope(a, a):double | regr_r2(a, a):double
> NULL | 0.0 | NULL | NULL | NULL | NULL | NULL
select corr(y, x), covar_pop(y, x), covar_samp(y, x), regr_count(y, x), regr_avgx(y, x), regr_avgy(y, x), regr_slope(y, x), regr_intercept(y, x), regr_r2(y, x), regr_sxx(y, x), regr_syy(y, x), regr_sxy(y, x) from values (1, 2), (3, 5), (8, 6), (null, 1) t(y, x);
-- corr(y, x):double | covar_pop(y, x):double | covar_samp(y, x):double | regr_count(y, x):bigint! | regr_avgx(y, x):double | regr_avgy(y, x):double | regr_slope(y, x):double | regr_intercept(y, x):double | regr_r2(y, x):double | regr_sxx(y, x):double | regr_syy(y, x):double | regr_sxy(y, x):double
> 0.8660254037844386 | 4.333333333333333 | 6.5 | 3 | 4.333333333333333 | 4.0 | 1.4999999999999998 | -2.4999999999999982 | 0.7499999999999999 | 8.666666666666668 | 26.0 | 13.0
select corr(y, x) from values (1, 2), (1, 5) t(y, x);
-- corr(y, x):double
> NULL
select regr_r2(y, x), regr_r2(x, y) from values (1, 2), (1, 5) t(y, x);
-- regr_r2(y, x):double | regr_r2(x, y):double
> 1.0 | NULL
select median(a), percentile(a, 0.3), percentile(a, array(0, 0.75, 1)), percentile(a, 0.5, f), percentile_cont(0.3) within group (order by a desc), percentile_disc(0.5) within group (order by a), percentile_disc(0.3) within group (order by a desc), percentile_approx(a, 0.5), approx_percentile(a, array(0.1, 0.9), 10), mode(a), mode(f, true), mode() within group (order by f desc) from values (1, 5), (2, 1), (2, 1), (10, 5), (null, 2) t(a, f);
-- median(a):double | percentile(a, 0.3, 1):double | percentile(a, array(0, 0.75, 1), 1):array<double> | percentile(a, 0.5, f):double | percentile_cont(0.3) WITHIN GROUP (ORDER BY a DESC):double | percentile_disc(0.5) WITHIN GROUP (ORDER BY a):double | percentile_disc(0.3) WITHIN GROUP (ORDER BY a DESC):double | percentile_approx(a, 0.5, 10000):int | approx_percentile(a, array(0.1, 0.9), 10):array<int> | mode(a):int | mode() WITHIN GROUP (ORDER BY f DESC):int | mode() WITHIN GROUP (ORDER BY f):int
> 2.0 | 1.9 | [1.0, 4.0, 10.0] | 2.0 | 2.8000000000000007 | 2.0 | 2.0 | 2 | [1, 10] | 2 | 1 | 5
select percentile(a, 2) from values (1) t(a);
! ExtendedAnalysisException [DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE]
select approx_count_distinct(id), approx_count_distinct(id % 100), approx_count_distinct(id % 1000), approx_count_distinct(string(id % 2000)), approx_count_distinct(id, 0.01), percentile_approx(id * 7919 % 10007, array(0.25, 0.5, 0.99), 100), percentile_approx(id, 0.5) from range(0, 120000, 1, 1);
-- approx_count_distinct(id):bigint! | approx_count_distinct((id % 100)):bigint! | approx_count_distinct((id % 1000)):bigint! | approx_count_distinct((id % 2000)):bigint! | approx_count_distinct(id):bigint! | percentile_approx(((id * 7919) % 10007), array(0.25, 0.5, 0.99), 100):array<bigint> | percentile_approx(id, 0.5, 10000):bigint
> 112430 | 103 | 1026 | 1937 | 119665 | [2409, 4991, 10006] | 59987
select collect_list(a), array_agg(a), collect_set(a), collect_set(s), listagg(s), listagg(s, ', ') within group (order by a desc), string_agg(s, '') from inline(array((17, 'pear'), (2, 'fig'), (null, 'plum'), (17, 'pear'), (-5, null), (40, 'apple'))) t(a, s);
-- collect_list(a):array<int>! | collect_list(a):array<int>! | collect_set(a):array<int>! | collect_set(s):array<string>! | listagg(s, NULL):string | listagg(s, , ) WITHIN GROUP (ORDER BY a DESC NULLS LAST):string | string_agg(s, ):string
> [17, 2, 17, -5, 40] | [17, 2, 17, -5, 40] | [17, 2, -5, 40] | [pear, apple, plum, fig] | pearfigplumpearapple | apple, pear, pear, fig, plum | pearfigplumpearapple
select a, row_number() over w as n, rank() over w as r, dense_rank() over w as d, percent_rank() over w as p, cume_dist() over w as c, ntile(3) over w as t, lag(a) over w as l, lead(a, 2, 0) over w as e, nth_value(a, 2) over w as v from values (1), (2), (2), (5) t(a) window w as (order by a) order by n;
-- a:int! | n:int! | r:int! | d:int! | p:double! | c:double! | t:int! | l:int | e:int! | v:int
> 1 | 1 | 1 | 1 | 0.0 | 0.25 | 1 | NULL | 2 | NULL
> 2 | 2 | 2 | 2 | 0.3333333333333333 | 0.75 | 1 | 1 | 5 | 2
> 2 | 3 | 2 | 2 | 0.3333333333333333 | 0.75 | 2 | 2 | 0 | 2
> 5 | 4 | 4 | 3 | 1.0 | 1.0 | 3 | 2 | 0 | 2
select ntile(0) over (order by a) from values (1) t(a);
! ExtendedAnalysisException [DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE]
select upper(distinct 'a');
! AnalysisException [INVALID_SQL_SYNTAX.FUNCTION_WITH_UNSUPPORTED_SYNTAX]
select uper('a');
! AnalysisException [UNRESOLVED_ROUTINE]
