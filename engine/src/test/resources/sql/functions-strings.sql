select upper(a), lower(a), ucase(a), lcase(a), initcap(a), length(a), len(a), char_length(a), character_length(a), octet_length(a), bit_length(a), ascii(a), reverse(a), soundex(a) from values ('straße o''NEIL  x'), ('😀a'), (''), (null) t(a);
-- upper(a):string | lower(a):string | ucase(a):string | lcase(a):string | initcap(a):string | length(a):int | len(a):int | char_length(a):int | character_length(a):int | octet_length(a):int | bit_length(a):int | ascii(a):int | reverse(a):string | soundex(a):string
> STRASSE O'NEIL  X | straße o'neil  x | STRASSE O'NEIL  X | straße o'neil  x | Straße O'neil  X | 16 | 16 | 16 | 16 | 17 | 136 | 115 | x  LIEN'o eßarts | S365
> 😀A | 😀a | 😀A | 😀a | 😀a | 2 | 2 | 2 | 2 | 5 | 40 | 128512 | a😀 | 😀a
>  |  |  |  |  | 0 | 0 | 0 | 0 | 0 | 0 | 0 |  | 
> NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
select substring(a, 2), substr(a, 0, 2), substring(a, -2, 1), substring(a, -9, 7), substring(a, 2, -1), left(a, 2), right(a, 2), right(a, -1), substring(a from 2 for 1) from values ('a😀cd'), ('') t(a);
-- substring(a, 2, 2147483647):string! | substr(a, 0, 2):string! | substring(a, -2, 1):string! | substring(a, -9, 7):string! | substring(a, 2, -1):string! | left(a, 2):string! | right(a, 2):string | right(a, -1):string | substring(a, 2, 1):string!
> 😀cd | a😀 | c | a😀 |  | a😀 | cd |  | 😀
>  |  |  |  |  |  |  |  | 
select substring(x'616263', 2), left(x'6162', 1), length(x'6162'), concat(x'61', x'62'), hex(lpad(x'01', 3)), rpad(x'61', 3, x'62'), contains(x'0102', x'02'), length(123), upper(1.5);
-- substring(X'616263', 2, 2147483647):binary! | left(X'6162', 1):binary! | length(X'6162'):int! | concat(X'61', X'62'):binary! | hex(lpad(X'01', 3, X'00')):string! | rpad(X'61', 3, X'62'):binary! | contains(X'0102', X'02'):boolean | length(123):int! | upper(1.5):string!
> bc | a | 2 | ab | 000001 | abb | true | 3 | 1.5
select concat('a', 1, 2.5), 'a' || null, concat(), concat(array(1), array(2.5, null)), concat_ws('-', 'a', null, array('b', null), 1), concat_ws(null, 'a'), concat_ws('-'), repeat('ab', 2), repeat('a', -1), space(2), elt(2, 'a', 1);
-- concat(a, 1, 2.5):string! | concat(a, NULL):string | concat():string! | concat(array(1), array(2.5, NULL)):array<decimal(11,1)>! | concat_ws(-, a, NULL, array(b, NULL), 1):string! | concat_ws(NULL, a):string | concat_ws(-):string! | repeat(ab, 2):string! | repeat(a, -1):string! | space(2):string! | elt(2, a, 1):string
> a12.5 | NULL |  | [1.0, 2.5, null] | a-b-1 | NULL |  | abab |  |    | 1
select elt(3, 'a', 'b');
! SparkArrayIndexOutOfBoundsException [INVALID_ARRAY_INDEX]
select contains('abc', ''), startswith('abc', 'b'), endswith('abc', 'c'), instr('😀bc', 'c'), instr('a', ''), locate('a', 'aba', 2), locate('a', 'a', 0), locate('', 'a', 5), position('b', 'ab'), locate('a', 'a', null), find_in_set('b', 'a,b'), find_in_set('a,b', 'a,b'), find_in_set('', 'a,');
-- contains(abc, ):boolean! | startswith(abc, b):boolean! | endswith(abc, c):boolean! | instr(😀bc, c):int! | instr(a, ):int! | locate(a, aba, 2):int! | locate(a, a, 0):int! | locate(, a, 5):int! | position(b, ab, 1):int! | locate(a, a, NULL):int! | find_in_set(b, a,b):int! | find_in_set(a,b, a,b):int! | find_in_set(, a,):int!
> true | false | true | 3 | 1 | 3 | 0 | 1 | 2 | 0 | 2 | 0 | 2
select trim('  a '), ltrim(' a '), rtrim(' a '), btrim('xay', 'xy'), trim(both 'x' from 'xax'), trim(leading 'x' from 'xax'), trim(trailing 'x' from 'xax'), ltrim('x', 'xax');
-- trim(  a ):string! | ltrim( a ):string! | rtrim( a ):string! | btrim(xay, xy):string! | TRIM(BOTH x FROM xax):string! | TRIM(LEADING x FROM xax):string! | TRIM(TRAILING x FROM xax):string! | TRIM(LEADING x FROM xax):string!
> a | a  |  a | a | a | ax | xa | ax
select lpad('a', 4, 'xy'), rpad('a', 4, '😀'), lpad('abc', 2), lpad('a', 3, ''), rpad('a', -1), lpad(7, 3, 0);
-- lpad(a, 4, xy):string! | rpad(a, 4, 😀):string! | lpad(abc, 2,  ):string! | lpad(a, 3, ):string! | rpad(a, -1,  ):string! | lpad(7, 3, 0):string!
> xyxa | a😀😀😀 | ab | a |  | 007
select replace('aXbX', 'X'), replace('ab', '', 'x'), translate('abcab', 'aba', 'X'), overlay('abcdef' placing 'XY' from 2), overlay('abcdef', 'X', 2, 3), mask('aB3-'), mask('aB3-', 'U', null, '#', '*'), quote("a'b");
-- replace(aXbX, X, ):string! | replace(ab, , x):string! | translate(abcab, aba, X):string! | overlay(abcdef, XY, 2, -1):string! | overlay(abcdef, X, 2, 3):string! | mask(aB3-, X, x, n, NULL):string | mask(aB3-, U, NULL, #, *):string | quote(a'b):string
> ab | ab | XcX | aXYdef | aXef | xXn- | aU#* | 'a\'b'
select substring_index('a.b.c', '.', -2), substring_index('a.b', '.', 5), substring_index('a.b', '', 1), split_part('a,b', ',', -1), split_part('a,b', ',', 3), split_part('a,,b', ',', 2), split_part('', ',', 1), chr(321), char(-1), levenshtein('😀ab', 'ba'), levenshtein('abc', 'x', 1), luhn_check('79927398713'), luhn_check('');
-- substring_index(a.b.c, ., -2):string! | substring_index(a.b, ., 5):string! | substring_index(a.b, , 1):string! | split_part(a,b, ,, -1):string | split_part(a,b, ,, 3):string | split_part(a,,b, ,, 2):string | split_part(, ,, 1):string | chr(321):string! | char(-1):string! | levenshtein(😀ab, ba):int! | levenshtein(abc, x, 1):int! | luhn_check(79927398713):boolean | luhn_check():boolean
> b.c | a.b |  | b |  |  |  | A |  | 2 | -1 | true | false
select instr('abab', 'ab', 2), instr('abab', 'ab', -1), instr('aaa', 'aa', 1, 2), instr('abab', 'b', -2, 1), instr('ab', 'a', 0), instr('ab', '', 2), instr('ab', '', 3), instr('ab', '', -1);
-- instr(abab, ab, 2, 1):int! | instr(abab, ab, -1, 1):int! | instr(aaa, aa, 1, 2):int! | instr(abab, b, -2, 1):int! | instr(ab, a, 0, 1):int! | instr(ab, , 2, 1):int! | instr(ab, , 3, 1):int! | instr(ab, , -1, 1):int!
> 3 | 3 | 2 | 2 | 0 | 1 | 1 | 1
select split_part('a', ',', 0);
! SparkRuntimeException [INVALID_INDEX_OF_ZERO]
select a like 'a%', a like '%b%c', a like 'a_c', a like 'a\\%c', a like 'a/_c' escape '/', a ilike 'A%', a not like '%', a rlike '^a.c$', regexp(a, 'b'), regexp_like(a, 'B') from values ('abc'), ('a%c'), ('a_c'), ('a\nc'), (null) t(a);
-- a LIKE a%:boolean | a LIKE %b%c:boolean | a LIKE a_c:boolean | a LIKE a\%c:boolean | a LIKE a/_c ESCAPE '/':boolean | ilike(a, A%):boolean | (NOT a LIKE %):boolean | RLIKE(a, ^a.c$):boolean | REGEXP(a, b):boolean | REGEXP_LIKE(a, B):boolean
> true | true | true | false | false | true | false | true | true | false
> true | false | true | true | false | true | false | true | false | false
> true | false | true | false | true | true | false | true | false | false
> true | false | true | false | false | true | false | false | false | false
> NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
select a like 'a\\b' from values ('a') t(a);
! AnalysisException [INVALID_FORMAT.ESC_IN_THE_MIDDLE]
select a rlike '(' from values ('a') t(a);
! SparkRuntimeException [INVALID_PARAMETER_VALUE.PATTERN]
select regexp_extract('a12b', '(\\d)(x)?', 2), regexp_extract('ab', '(\\d)'), regexp_extract_all('a1b22', '\\d+', 0), regexp_replace('a1b2', '(\\d)', '<$1>'), regexp_replace('aaa', 'a', 'b', 2), regexp_count('aaa', 'a'), regexp_substr('ab', 'x'), regexp_instr('ab', 'b');
-- regexp_extract(a12b, (\d)(x)?, 2):string! | regexp_extract(ab, (\d), 1):string! | regexp_extract_all(a1b22, \d+, 0):array<string>! | regexp_replace(a1b2, (\d), <$1>, 1):string! | regexp_replace(aaa, a, b, 2):string! | regexp_count(aaa, a):int! | regexp_substr(ab, x):string | regexp_instr(ab, b, 0):int!
>  |  | [1, 22] | a<1>b<2> | abb | 3 | NULL | 2
select regexp_extract('a', 'a');
! SparkRuntimeException [INVALID_PARAMETER_VALUE.REGEX_GROUP_INDEX]
select regexp_replace('a', 'a', '$2');
! SparkRuntimeException [INVALID_REGEXP_REPLACE]
select split('a,b,,', ','), split('a,b,c', ',', 2), split('a😀c', ''), split('abc', '', 2), split('', ','), split('', ''), split('a1b', '\\d');
-- split(a,b,,, ,, -1):array<string>! | split(a,b,c, ,, 2):array<string>! | split(a😀c, , -1):array<string>! | split(abc, , 2):array<string>! | split(, ,, -1):array<string>! | split(, , -1):array<string>! | split(a1b, \d, -1):array<string>!
> [a, b, , ] | [a, b,c] | [a, 😀, c] | [a, bc] | [] | [] | [a, b]
select hex(base64(repeat('a', 60))), unbase64('YQ=='), hex(-1), hex('é'), hex(x'0a'), hex(unhex('abc')), unhex('xy'), hex(encode('é', 'ISO-8859-1')), hex(encode('a', 'UTF-16')), decode(x'c3a9', 'utf-8'), to_binary('6162'), to_binary('YQ', 'base64'), try_to_binary('x');
-- hex(base64(repeat(a, 60))):string! | unbase64(YQ==):binary! | hex(-1):string! | hex(é):string! | hex(X'0A'):string! | hex(unhex(abc)):string | unhex(xy):binary | hex(encode(é, ISO-8859-1)):string | hex(encode(a, UTF-16)):string | decode(X'C3A9', utf-8):string | to_binary(6162):binary | to_binary(YQ, base64):binary! | try_to_binary(x):binary
> 595746685957466859574668595746685957466859574668595746685957466859574668595746685957466859574668595746685957466859574668595746685957466859574668595746680D0A59574668 | a | FFFFFFFFFFFFFFFF | C3A9 | 0A | 0ABC | NULL | E9 | FEFF0061 | é | ab | a | NULL
select encode('😀', 'US-ASCII');
! SparkRuntimeException [MALFORMED_CHARACTER_CODING]
select encode('a', 'ebcdic');
! SparkIllegalArgumentException [INVALID_PARAMETER_VALUE.CHARSET]
select to_binary('x', 'hex');
! SparkIllegalArgumentException [CONVERSION_INVALID_INPUT]
select decode(a, 1, 'one', null, 'none', 'other') from values (1), (2), (null) t(a);
-- decode(a, 1, one, NULL, none, other):string!
> one
> other
> none
select format_string('%05d %s %.2f %x %s', 42, 'a', 1.5d, -1, null), printf('%s', 1.50), format_number(1234567.895, 2), format_number(0.5d, 0), format_number(1, -1), format_number(1234, '#,###.0');
-- format_string(%05d %s %.2f %x %s, 42, a, 1.5, -1, NULL):string! | printf(%s, 1.50):string! | format_number(1234567.895, 2):string | format_number(0.5, 0):string | format_number(1, -1):string | format_number(1234, #,###.0):string
> 00042 a 1.50 ffffffff null | 1.50 | 1,234,567.90 | 0 | NULL | 1,234.0
select to_char(a, '9,999.99'), to_char(a, '0000.00'), to_char(a, 'S9999.99'), to_char(a, '$9999.99MI'), to_char(a, '9999.99PR'), to_varchar(a, '99'), to_char(a, 'MI9,990.999') from values (1234.5), (-12.25), (0.5), (0) t(a);
-- to_char(a, 9,999.99):string! | to_char(a, 0000.00):string! | to_char(a, S9999.99):string! | to_char(a, $9999.99MI):string! | to_char(a, 9999.99PR):string! | to_char(a, 99):string! | to_char(a, MI9,990.999):string!
> 1,234.50 | 1234.50 | +1234.50 | $1234.50  | 1234.50   | ## |  1,234.500
>    12.25 | 0012.25 |   -12.25 | $  12.25- |   <12.25> | ## |    -12.250
>     0.50 | 0000.50 |     +.50 | $   0.50  |    0.50   | ## |      0.500
>     0.00 | 0000.00 |     +.00 | $   0.00  |    0.00   |    |      0.000
select to_char(date'2020-01-02', 'yyyy/MM'), to_char(x'61', 'hex'), to_number('$1,234.5', '$9,999.99'), to_number('<12>', '99PR'), to_number('12-', '999MI'), try_to_number('1', '00'), try_to_number('1234', '9,999'), try_to_number('1.234', '9.99');
-- date_format(DATE '2020-01-02', yyyy/MM):string! | hex(X'61'):string! | to_number($1,234.5, $9,999.99):decimal(6,2)! | to_number(<12>, 99PR):decimal(2,0)! | to_number(12-, 999MI):decimal(3,0)! | try_to_number(1, 00):decimal(2,0) | try_to_number(1234, 9,999):decimal(4,0) | try_to_number(1.234, 9.99):decimal(3,2)
> 2020/01 | 61 | 1234.50 | -12 | -12 | NULL | NULL | NULL
select to_char(a, '999'), to_char(a, '099'), to_char(a, '.99'), to_char(a, '9,099.'), to_char(a, 'S$99,999') from values (0), (0.25), (-7), (123456) t(a);
-- to_char(a, 999):string! | to_char(a, 099):string! | to_char(a, .99):string! | to_char(a, 9,099.):string! | to_char(a, S$99,999):string!
>     | 000 | .00 |   000  | +$      
> ### | ### | .25 | # ###  | +$## ###
>   7 | 007 | .## |   007  | -$     7
> ### | ### | .## | # ###  | +$## ###
select sentences('One two. Three, four!'), hex(aes_encrypt('a', repeat('k', 16), 'ECB')), hex(aes_encrypt('a', repeat('k', 32), 'GCM', 'NONE', repeat('v', 12), 'x')), aes_decrypt(aes_encrypt('a', repeat('k', 24), 'CBC'), repeat('k', 24), 'CBC'), try_aes_decrypt(aes_encrypt('a', repeat('k', 16)), repeat('j', 16));
-- sentences(One two. Three, four!, , ):array<array<string>> | hex(aes_encrypt(a, repeat(k, 16), ECB, DEFAULT, , )):string | hex(aes_encrypt(a, repeat(k, 32), GCM, NONE, repeat(v, 12), x)):string | aes_decrypt(aes_encrypt(a, repeat(k, 24), CBC, DEFAULT, , ), repeat(k, 24), CBC, DEFAULT, ):binary | try_aes_decrypt(aes_encrypt(a, repeat(k, 16), GCM, DEFAULT, , ), repeat(j, 16), GCM, DEFAULT, ):binary
> [[One, two], [Three, four]] | F2A4ECD5984C0C2F974D8DA8D510CD88 | 76767676767676767676767644DCF08AFAFDDAA38EF4EB6A9ECAE8ECCF | a | NULL
select aes_encrypt('a', 'short');
! SparkRuntimeException [INVALID_PARAMETER_VALUE.AES_KEY_LENGTH]
select to_number('x', '9');
! SparkIllegalArgumentException [INVALID_FORMAT.MISMATCH_INPUT]
select url_encode('a b/é'), url_decode('a+b%2F'), try_url_decode('%'), parse_url('http://u@h:1/p?a=1&b=2#r', 'QUERY', 'b'), parse_url('http://u@h:1/p?a=1#r', 'FILE'), parse_url('http://h', 'host'), try_parse_url('a b', 'HOST');
-- url_encode(a b/é):string | url_decode(a+b%2F):string | try_url_decode(%):string | parse_url(http://u@h:1/p?a=1&b=2#r, QUERY, b):string | parse_url(http://u@h:1/p?a=1#r, FILE):string | parse_url(http://h, host):string | try_parse_url(a b, HOST):string
> a+b%2F%C3%A9 | a b/ | NULL | 2 | /p?a=1 | NULL | NULL
select parse_url('a b', 'HOST');
! SparkIllegalArgumentException [INVALID_URL]
select url_decode('%');
! SparkIllegalArgumentException [CANNOT_DECODE_URL]
