select round(a), round(a, 1), round(a, -1), bround(a, 1), ceil(a), ceiling(a), floor(a), ceil(a, 1), floor(a, -1), sign(a), signum(a), rint(a) from values (12.25), (-99.95) t(a);
-- round(a, 0):decimal(3,0) | round(a, 1):decimal(4,1) | round(a, -1):decimal(3,0) | bround(a, 1):decimal(4,1) | CEIL(a):decimal(3,0) | ceiling(a):decimal(3,0) | FLOOR(a):decimal(3,0) | ceil(a, 1):decimal(4,1) | floor(a, -1):decimal(3,0) | sign(a):double | SIGNUM(a):double | rint(a):double
> 12 | 12.3 | 10 | 12.2 | 13 | 13 | 12 | 12.3 | 10 | 1.0 | 1.0 | 12.0
> -100 | -100.0 | -100 | -100.0 | -99 | -99 | -100 | -99.9 | -100 | -1.0 | -1.0 | -100.0
select round(2.5d), round(1.005d, 2), bround(2.5d), round(1.45f, 1), round(15, -1), bround(25L, -1), round(double('nan')), round('1.55', 1), round(1.5, null), ceil(1.1d), floor(-1.1f), ceil(5), floor('1.5'), ceil(1.11d, 1), floor(15, -1), round(null);
-- round(2.5, 0):double | round(1.005, 2):double | bround(2.5, 0):double | round(1.45, 1):float | round(15, -1):int | bround(25, -1):bigint | round(nan, 0):double | round(1.55, 1):double | round(1.5, NULL):decimal(2,0) | CEIL(1.1):bigint | FLOOR(-1.1):bigint | CEIL(5):bigint | FLOOR(1.5):bigint | ceil(1.11, 1):decimal(17,1) | floor(15, -1):decimal(11,0) | round(NULL, 0):double
> 3.0 | 1.01 | 2.0 | 1.5 | 20 | 20 | NaN | 1.6 | NULL | 2 | -2 | 5 | 1 | 1.2 | 10 | NULL
select round(127y, -1);
! SparkArithmeticException [ARITHMETIC_OVERFLOW]
select round(a, a) from values (1) t(a);
! ExtendedAnalysisException [DATATYPE_MISMATCH.NON_FOLDABLE_INPUT]
select sqrt(a), cbrt(a), exp(a), expm1(a), ln(a), log(a), log(2, a), log2(a), log10(a), log1p(a), pow(a, 0.5), power(2, a), hypot(a, 4) from values (3), (0), (-1), (null) t(a);
-- SQRT(a):double | CBRT(a):double | EXP(a):double | EXPM1(a):double | ln(a):double | LOG(E(), a):double | LOG(2, a):double | LOG2(a):double | LOG10(a):double | LOG1P(a):double | pow(a, 0.5):double | POWER(2, a):double | HYPOT(a, 4):double
> 1.7320508075688772 | 1.4422495703074083 | 20.085536923187668 | 19.085536923187668 | 1.0986122886681096 | 1.0986122886681096 | 1.584962500721156 | 1.584962500721156 | 0.47712125471966244 | 1.3862943611198906 | 1.7320508075688772 | 8.0 | 5.0
> 0.0 | 0.0 | 1.0 | 0.0 | NULL | NULL | NULL | NULL | NULL | 0.0 | 0.0 | 1.0 | 4.0
> NaN | -1.0 | 0.36787944117144233 | -0.6321205588285577 | NULL | NULL | NULL | NULL | NULL | NULL | NaN | 0.5 | 4.123105625617661
> NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
select sin(a), cos(a), tan(a), cot(a), sec(a), csc(a), asin(a), acos(a), atan(a), atan2(a, -1), sinh(a), cosh(a), tanh(a), asinh(a), acosh(a), atanh(a), degrees(a), radians(a) from values (0.5d), (0d), (-2d), (1e200d) t(a);
-- SIN(a):double | COS(a):double | TAN(a):double | COT(a):double | SEC(a):double | CSC(a):double | ASIN(a):double | ACOS(a):double | ATAN(a):double | ATAN2(a, -1):double! | SINH(a):double | COSH(a):double | TANH(a):double | ASINH(a):double | ACOSH(a):double | ATANH(a):double | DEGREES(a):double | RADIANS(a):double
> 0.479425538604203 | 0.8775825618903728 | 0.5463024898437905 | 1.830487721712452 | 1.139493927324549 | 2.085829642933488 | 0.5235987755982989 | 1.0471975511965979 | 0.4636476090008061 | 2.677945044588987 | 0.5210953054937474 | 1.1276259652063807 | 0.46211715726000974 | 0.48121182505960347 | NaN | 0.5493061443340548 | 28.64788975654116 | 0.008726646259971648
> 0.0 | 1.0 | 0.0 | Infinity | 1.0 | Infinity | 0.0 | 1.5707963267948966 | 0.0 | 3.141592653589793 | 0.0 | 1.0 | 0.0 | 0.0 | NaN | 0.0 | 0.0 | 0.0
> -0.9092974268256817 | -0.4161468365471424 | 2.185039863261519 | 0.45765755436028577 | -2.402997961722381 | -1.0997501702946164 | NaN | NaN | -1.1071487177940904 | -2.0344439357957027 | -3.626860407847019 | 3.7621956910836314 | -0.9640275800758169 | -1.4436354751788103 | NaN | NaN | -114.59155902616465 | -0.03490658503988659
> -0.6439687185395058 | 0.7650518214752429 | -0.8417321552123704 | -1.1880263737194385 | 1.3071009988208493 | -1.5528704597141898 | NaN | NaN | 1.5707963267948966 | 1.5707963267948968 | Infinity | Infinity | 1.0 | 461.2101657793691 | 461.2101657793691 | NaN | 5.729577951308232E201 | 1.7453292519943296E198
select e(), pi(), bin(-1), bin(5), factorial(20), factorial(21), isnan(null), isnan('nan'), nanvl(float('nan'), 1), nanvl(1d, null), conv('ff', 16, 2), conv('-10', 10, 16), conv('-10', 10, -16), conv('1z', 10, 10), conv('1', 1, 10), conv('', 2, 10);
-- E():double! | PI():double! | bin(-1):string! | bin(5):string! | factorial(20):bigint | factorial(21):bigint | isnan(NULL):boolean! | isnan(nan):boolean! | nanvl(nan, 1):double | nanvl(1.0, NULL):double | conv(ff, 16, 2):string | conv(-10, 10, 16):string | conv(-10, 10, -16):string | conv(1z, 10, 10):string | conv(1, 1, 10):string | conv(, 2, 10):string
> 2.718281828459045 | 3.141592653589793 | 1111111111111111111111111111111111111111111111111111111111111111 | 101 | 2432902008176640000 | NULL | false | true | 1.0 | 1.0 | 11111111 | FFFFFFFFFFFFFFF6 | -A | 1 | NULL | NULL
select width_bucket(a, 0, 10, 5), width_bucket(a, 10, 0, 5), width_bucket(a, 1, 1, 5) from values (-1), (0), (3.9), (10) t(a);
-- width_bucket(a, 0, 10, 5):bigint | width_bucket(a, 10, 0, 5):bigint | width_bucket(a, 1, 1, 5):bigint
> 0 | 6 | NULL
> 1 | 6 | NULL
> 2 | 4 | NULL
> 6 | 1 | NULL
select asinh(a), acosh(a) from values (1d), (1.5d), (1e-10d), (7d), (-3e9d) t(a);
-- ASINH(a):double | ACOSH(a):double
> 0.881373587019543 | 0.0
> 1.1947632172871094 | 0.9624236501192069
> 1.0E-10 | NaN
> 2.644120761058629 | 2.6339157938496336
> -22.515025306174465 | NaN
select ceil(1e30d);
! SparkArithmeticException [ARITHMETIC_OVERFLOW]
select nanvl(a, 1 / 0) from values (1d) t(a);
-- nanvl(a, (1 / 0)):double
> 1.0
select sqrt(true);
! ExtendedAnalysisException [DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE]
select sqrt(1, 2);
! AnalysisException [WRONG_NUM_ARGS.WITHOUT_SUGGESTION]
select rand(1), randn(1), random(2), randstr(8, 3), shuffle(array(1, 2, 3, 4, 5), 7), uuid(5), monotonically_increasing_id(), spark_partition_id();
-- rand(1):double! | randn(1):double! | rand(2):double! | randstr(8, 3):string! | shuffle(array(1, 2, 3, 4, 5)):array<int>! | uuid():string! | monotonically_increasing_id():bigint! | SPARK_PARTITION_ID():int!
> 0.6363787615254752 | 1.6845611254444919 | 0.5311207224659675 | nurJIpH4 | [1, 2, 5, 3, 4] | 99b370cd-2be6-4419-b53a-bf23bbe7c58b | 0 | 0
select uniform(0, 100, 1), uniform(1, 2.5d, 2), uniform(1.00, 2.00, 3), uniform(1, 2f, 4);
-- uniform(0, 100, 1):int! | uniform(1, 2.5, 2):double! | uniform(1.00, 2.00, 3):decimal(3,2)! | uniform(1, 2.0, 4):float!
> 63 | 1.7966810836989513 | 1.26 | 1.9531454
select count_if(rand(3) between 0.2 and 0.6), count(nullif(floor(rand(4) * 3), 1)) from range(0, 10000, 1, 2);
! ExtendedAnalysisException [AGGREGATE_FUNCTION_WITH_NONDETERMINISTIC_EXPRESSION]
select rand() < 1 as a, length(uuid()) as b, current_catalog(), current_database(), current_schema(), length(current_user()) >= 0 as c, user() = session_user() as d;
-- a:boolean! | b:int! | current_catalog():string! | current_schema():string! | current_schema():string! | c:boolean! | d:boolean!
> true | 36 | spark_catalog | default | default | true | true
select assert_true(1 < 2);
-- assert_true((1 < 2), '(1 < 2)' is not true!):void
> NULL
select assert_true(a > 1, 'too small') from values (1) t(a);
! SparkRuntimeException [USER_RAISED_EXCEPTION]
select raise_error('stop');
! SparkRuntimeException [USER_RAISED_EXCEPTION]
