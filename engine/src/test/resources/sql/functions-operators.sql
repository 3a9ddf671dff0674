select 1 + '2', 1.5 + '2', 1 / 2, 1.0 / 3, 7 div 2, -7 % 2, pmod(-7, 2), mod(7.5, 2), pmod(-7.5, 2), pmod(-7d, 3), 7.5 div 2;
-- (1 + 2):bigint | (1.5 + 2):double | (1 / 2):double | (1.0 / 3):decimal(7,6) | (7 div 2):bigint | (-7 % 2):int | pmod(-7, 2):int | mod(7.5, 2):decimal(2,1) | pmod(-7.5, 2):decimal(2,1) | pmod(-7.0, 3):double | (7.5 div 2):bigint
> 3 | 3.5 | 0.5 | 0.333333 | 3 | -1 | 1 | 1.5 | 0.5 | 2.0 | 3
select -a, +a, ~a, negative(a) as n, positive(a), abs(-a), a << 33, a >> 1, -a >>> 1, a & 3, a | 8, a ^ 1 from values (5), (null) t(a);
-- (- a):int | (+ a):int | ~a:int | n:int | (+ a):int | abs((- a)):int | (a << 33):int | (a >> 1):int | ((- a) >>> 1):int | (a & 3):int | (a | 8):int | (a ^ 1):int
> -5 | 5 | -6 | -5 | 5 | 5 | 10 | 2 | 2147483645 | 1 | 13 | 4
> NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
select a + b, a - b, a * b, a / b, a % b from values (1.25, 3.5), (-99.99, 0.1) t(a, b);
-- (a + b):decimal(5,2)! | (a - b):decimal(5,2)! | (a * b):decimal(7,3)! | (a / b):decimal(9,6) | (a % b):decimal(3,2)
> 4.75 | -2.25 | 4.375 | 0.357143 | 1.25
> -99.89 | -100.09 | -9.999 | -999.900000 | -0.09
select a * 2, a / 3, a + 1 from values (12345678901234567890.123456789) t(a);
-- (a * 2):decimal(31,9) | (a / 3):decimal(31,11) | (a + 1):decimal(30,9)
> 24691357802469135780.246913578 | 4115226300411522630.04115226300 | 12345678901234567891.123456789
select 1y + 1s, 1f / 2f, 1f + 1, 1f * 2f, 1L + 1.5f, null + null, null + 1, null * 1.5, null / null, -'3', abs('-3');
-- (1 + 1):smallint! | (1.0 / 2.0):double | (1.0 + 1):double! | (1.0 * 2.0):float! | (1 + 1.5):double! | (NULL + NULL):double | (NULL + 1):int | (NULL * 1.5):decimal(5,2) | (NULL / NULL):double | (- 3):double | abs(-3):double
> 2 | 0.5 | 2.0 | 2.0 | 2.5 | NULL | NULL | NULL | NULL | -3.0 | 3.0
select 2147483647 + 1;
! SparkArithmeticException [ARITHMETIC_OVERFLOW]
select 127y + 1y;
! SparkArithmeticException [BINARY_ARITHMETIC_OVERFLOW]
select -32768s - 1s;
! SparkArithmeticException [BINARY_ARITHMETIC_OVERFLOW]
select 9223372036854775807L * 2;
! SparkArithmeticException [ARITHMETIC_OVERFLOW]
select abs(-2147483648);
! SparkArithmeticException [ARITHMETIC_OVERFLOW]
select -(-128y);
! SparkArithmeticException [ARITHMETIC_OVERFLOW]
select 1 / 0;
! SparkArithmeticException [DIVIDE_BY_ZERO]
select 1.0 / 0;
! SparkArithmeticException [DIVIDE_BY_ZERO]
select 1 % 0;
! SparkArithmeticException [REMAINDER_BY_ZERO]
select pmod(1, 0);
! SparkArithmeticException [REMAINDER_BY_ZERO]
select 1 div 0;
! SparkArithmeticException [DIVIDE_BY_ZERO]
select -9223372036854775808L div -1;
! SparkArithmeticException [ARITHMETIC_OVERFLOW]
select 99999999999999999999999999999999999999 + 1;
! SparkArithmeticException [NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION]
select '1' + '2';
! ExtendedAnalysisException [DATATYPE_MISMATCH.BINARY_OP_WRONG_TYPE]
select true + 1;
! ExtendedAnalysisException [DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES]
select true + true;
! ExtendedAnalysisException [DATATYPE_MISMATCH.BINARY_OP_WRONG_TYPE]
select try_add(2147483647, 1), try_subtract(-2147483648, 1), try_multiply(2147483647, 2), try_divide(1, 0), try_mod(1, 0), try_add(1, 2);
-- try_add(2147483647, 1):int | try_subtract(-2147483648, 1):int | try_multiply(2147483647, 2):int | try_divide(1, 0):double | try_mod(1, 0):int | try_add(1, 2):int
> NULL | NULL | NULL | NULL | NULL | 3
select a, try_divide(6, a), if(a = 0, null, 6 / a), a = 0 or 6 / a > 2, a != 0 and 6 / a > 2 from values (0), (2), (3), (null) t(a);
-- a:int | try_divide(6, a):double | (IF((a = 0), NULL, (6 / a))):double | ((a = 0) OR ((6 / a) > 2)):boolean | ((NOT (a = 0)) AND ((6 / a) > 2)):boolean
> 0 | NULL | NULL | true | false
> 2 | 3.0 | 3.0 | true | true
> 3 | 2.0 | 2.0 | false | false
> NULL | NULL | NULL | NULL | NULL
select a and b, a or b, not a from values (true, null), (false, null), (null, true), (null, false), (null, null), (true, false) t(a, b);
-- (a AND b):boolean | (a OR b):boolean | (NOT a):boolean
> NULL | true | false
> false | NULL | true
> NULL | true | NULL
> false | NULL | NULL
> NULL | NULL | NULL
> false | true | false
select a = b, a <=> b, a < b, a <= b, a > b, a >= b, a != b, equal_null(a, b) from values (1, 2), (2, 2), (null, 1), (null, null) t(a, b);
-- (a = b):boolean | (a <=> b):boolean! | (a < b):boolean | (a <= b):boolean | (a > b):boolean | (a >= b):boolean | (NOT (a = b)):boolean | equal_null(a, b):boolean!
> false | false | true | true | false | false | true | false
> true | true | false | true | false | true | false | true
> NULL | false | NULL | NULL | NULL | NULL | NULL | false
> NULL | true | NULL | NULL | NULL | NULL | NULL | true
select double('nan') = double('nan'), double('nan') > double('inf'), 0d = -0d, '😀' > '\uFFFD', array(1, 2) < array(1, 3), struct(1, 'a') = struct(1, 'a'), 1 = '1', date'2020-01-01' < '2020-01-02', 1.0 = 1, true = 'true';
-- (nan = nan):boolean | (nan > inf):boolean | (0.0 = -0.0):boolean! | (😀 > �):boolean! | (array(1, 2) < array(1, 3)):boolean! | (struct(1, a) = struct(1, a)):boolean! | (1 = 1):boolean | (DATE '2020-01-01' < 2020-01-02):boolean | (1.0 = 1):boolean | (true = true):boolean
> true | true | true | true | true | true | true | true | true | true
select a > 1.5, a >= 1.5, 1.5 > a, a <= -1.5, a = 1.5 from values (1), (2), (-2) t(a);
-- (a > 1):boolean! | (a >= 2):boolean! | (2 > a):boolean! | (a <= -2):boolean! | (a = 1.5):boolean!
> false | false | true | false | false
> true | true | false | false | false
> false | false | true | true | false
select map(1, 2) = map(1, 2);
! ExtendedAnalysisException [DATATYPE_MISMATCH.INVALID_ORDERING_TYPE]
select 1 = date'2020-01-01';
! ExtendedAnalysisException [DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES]
select a in (1, 2), a in (1, null), a not in (3), a in (a, 7), a in ('1', 2.5), a between 2 and 3, isnull(a), isnotnull(a) from values (1), (3), (null) t(a);
-- (a IN (1, 2)):boolean | (a IN (1, NULL)):boolean | (NOT (a IN (3))):boolean | (a IN (a, 7)):boolean | (a IN (1, 2.5)):boolean | between(a, 2, 3):boolean | (a IS NULL):boolean! | (a IS NOT NULL):boolean!
> true | true | true | true | true | false | false | true
> false | NULL | false | true | false | true | false | true
> NULL | NULL | NULL | NULL | NULL | NULL | true | false
select case a when 1 then 'one' when 2 then 'two' end, case when a > 1 then 1.5 else a end, coalesce(a, 0L), nvl(a, '7'), ifnull(a, 0), nvl2(a, 'y', 'n'), nullif(a, 1), nullifzero(a - 1), zeroifnull(a), greatest(a, 2, null), least(a, 2.5) from values (1), (3), (null) t(a);
-- CASE WHEN (a = 1) THEN one WHEN (a = 2) THEN two END:string | CASE WHEN (a > 1) THEN 1.5 ELSE a END:decimal(11,1) | coalesce(a, 0):bigint! | nvl(a, 7):bigint | ifnull(a, 0):int! | nvl2(a, y, n):string! | nullif(a, 1):int | nullifzero((a - 1)):int | zeroifnull(a):int! | greatest(a, 2, NULL):int! | least(a, 2.5):decimal(11,1)!
> one | 1.0 | 1 | 1 | 1 | y | NULL | NULL | 1 | 2 | 1.0
> NULL | 1.5 | 3 | 3 | 3 | y | 3 | 2 | 3 | 3 | 2.5
> NULL | NULL | 0 | 7 | 0 | n | NULL | NULL | 0 | 2 | 2.5
select coalesce(1, date'2020-01-01');
! ExtendedAnalysisException [DATATYPE_MISMATCH.DATA_DIFF_TYPES]
select if(1, 2, 3);
! ExtendedAnalysisException [DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE]
select greatest(1, 'a');
! ExtendedAnalysisException [DATATYPE_MISMATCH.DATA_DIFF_TYPES]
select shiftleft(1L, 40), shiftright(-8, 1), shiftrightunsigned(-8L, 60), bit_count(-1), bit_count(-1y), bit_count(true), bit_get(5, 2), getbit(5L, 1);
-- shiftleft(1, 40):bigint! | shiftright(-8, 1):int! | shiftrightunsigned(-8, 60):bigint! | bit_count(-1):int! | bit_count(-1):int! | bit_count(true):int! | bit_get(5, 2):tinyint! | getbit(5, 1):tinyint!
> 1099511627776 | -4 | 15 | 64 | 64 | 1 | 1 | 0
select bit_get(5, 32);
! SparkIllegalArgumentException [INVALID_PARAMETER_VALUE.BIT_POSITION_RANGE]
select hash(1), hash(1L), hash('héllo'), hash(1.5), hash(1.5d, 1.5f), hash(null), hash(array(1, null), struct('a', true)), hash(date'2020-01-01'), hash(12345678901234567890.5), hash(-0d), hash(x'0102030405'), hash(interval 1 month), hash(interval 1 day);
-- hash(1):int! | hash(1):int! | hash(héllo):int! | hash(1.5):int! | hash(1.5, 1.5):int! | hash(NULL):int! | hash(array(1, NULL), struct(a, true)):int! | hash(DATE '2020-01-01'):int! | hash(12345678901234567890.5):int! | hash(-0.0):int! | hash(X'0102030405'):int! | hash(INTERVAL '1' MONTH):int! | hash(INTERVAL '1' DAY):int!
> -559580957 | -1712319331 | 1212979866 | -18083236 | -537948776 | 42 | -714832205 | -725858435 | 832414797 | -1670924195 | -2064006189 | -559580957 | 892267096
select xxhash64(1), xxhash64(1L, 'a'), xxhash64(repeat('abcdefg', 11)), xxhash64(1.5d), md5('a'), sha('a'), sha1(''), sha2('a', 224), sha2('a', 1), crc32('a');
-- xxhash64(1):bigint! | xxhash64(1, a):bigint! | xxhash64(repeat(abcdefg, 11)):bigint! | xxhash64(1.5):bigint! | md5(a):string! | sha(a):string! | sha1():string! | sha2(a, 224):string | sha2(a, 1):string | crc32(a):bigint!
> -6698625589789238999 | -8527884376001292090 | -3200467373108439684 | 7738255526519901366 | 0cc175b9c0f1b6a831c399e269772661 | 86f7e437faa5a7fce15d1ddcb9eaeaea377667b8 | da39a3ee5e6b4b0d3255bfef95601890afd80709 | abd37534c7d9a2efb9465de931cd7055ffdb8879563ae98078d6d6d5 | NULL | 3904355907
select hash(map(1, 2));
! ExtendedAnalysisException [DATATYPE_MISMATCH.HASH_MAP_TYPE]
