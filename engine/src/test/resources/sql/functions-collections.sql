select array(), array(1, null), array('1', 2), array_repeat(null, 2), array_repeat('a', -1), sequence(3, 1), sequence(1, 10, 4), sequence(1y, 2L), flatten(array(array(1), array(), array(2))), flatten(array(array(1), null)), arrays_zip(array(1), array('a', 'b'));
-- array():array<void>! | array(1, NULL):array<int>! | array(1, 2):array<bigint>! | array_repeat(NULL, 2):array<void>! | array_repeat(a, -1):array<string>! | sequence(3, 1):array<int>! | sequence(1, 10, 4):array<int>! | sequence(1, 2):array<bigint>! | flatten(array(array(1), array(), array(2))):array<int>! | flatten(array(array(1), NULL)):array<int> | arrays_zip(array(1), array(a, b)):array<struct<0:int,1:string>>!
> [] | [1, null] | [1, 2] | [null, null] | [] | [3, 2, 1] | [1, 5, 9] | [1, 2] | [1, 2] | NULL | [{1, a}, {null, b}]
select sequence(date'2020-01-31', date'2020-04-30', interval 1 month), sequence(date'2020-01-02', date'2020-01-01'), sequence(timestamp'2020-01-01', timestamp'2020-01-01 01:00:00', interval 30 minutes);
-- sequence(DATE '2020-01-31', DATE '2020-04-30', INTERVAL '1' MONTH):array<date>! | sequence(DATE '2020-01-02', DATE '2020-01-01'):array<date>! | sequence(TIMESTAMP '2020-01-01 00:00:00', TIMESTAMP '2020-01-01 01:00:00', INTERVAL '30' MINUTE):array<timestamp>!
> [2020-01-31, 2020-02-29, 2020-03-31, 2020-04-30] | [2020-01-02, 2020-01-01] | [2020-01-01 00:00:00, 2020-01-01 00:30:00, 2020-01-01 01:00:00]
select size(a), cardinality(a), array_size(a), array_min(a), array_max(a), array_contains(a, 1), array_contains(a, 9), array_position(a, 1), array_distinct(a), array_compact(a), array_remove(a, 3), sort_array(a), sort_array(a, false), array_sort(a), reverse(a), array_join(a, '-'), array_join(a, '-', '?'), get(a, 9), try_element_at(a, -1), slice(a, -2, 5), slice(a, 9, 1), array_append(a, null), array_prepend(a, 0), arrays_zip(a, a) from values (array(3, null, 1, 3)), (array()), (null) t(a);
-- size(a):int | cardinality(a):int | array_size(a):int | array_min(a):int | array_max(a):int | array_contains(a, 1):boolean | array_contains(a, 9):boolean | array_position(a, 1):bigint | array_distinct(a):array<int> | array_compact(a):array<int> | array_remove(a, 3):array<int> | sort_array(a, true):array<int> | sort_array(a, false):array<int> | array_sort(a, lambdafunction((IF(((namedlambdavariable() IS NULL) AND (namedlambdavariable() IS NULL)), 0, (IF((namedlambdavariable() IS NULL), 1, (IF((namedlambdavariable() IS NULL), -1, (IF((namedlambdavariable() < namedlambdavariable()), -1, (IF((namedlambdavariable() > namedlambdavariable()), 1, 0)))))))))), namedlambdavariable(), namedlambdavariable())):array<int> | reverse(a):array<int> | array_join(a, -):string | array_join(a, -, ?):string | get(a, 9):int | try_element_at(a, -1):int | slice(a, -2, 5):array<int> | slice(a, 9, 1):array<int> | array_append(a, NULL):array<int> | array_prepend(a, 0):array<int> | arrays_zip(a, a):array<struct<a:int,a:int>>
> 4 | 4 | 4 | 1 | 3 | true | NULL | 3 | [3, null, 1] | [3, 1, 3] | [null, 1] | [null, 1, 3, 3] | [3, 3, 1, null] | [1, 3, 3, null] | [3, 1, null, 3] | 3-1-3 | 3-?-1-3 | NULL | 3 | [1, 3] | [] | [3, null, 1, 3, null] | [0, 3, null, 1, 3] | [{3, 3}, {null, null}, {1, 1}, {3, 3}]
> 0 | 0 | 0 | NULL | NULL | false | false | 0 | [] | [] | [] | [] | [] | [] | [] |  |  | NULL | NULL | [] | [] | [null] | [0] | []
> NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
select array_union(a, b), array_intersect(a, b), array_except(a, b), arrays_overlap(a, b) from values (array(1, null, 2, 1), array(2, null, 3)), (array(1, null), array(4)), (array(), array(null)) t(a, b);
-- array_union(a, b):array<int>! | array_intersect(a, b):array<int>! | array_except(a, b):array<int>! | arrays_overlap(a, b):boolean
> [1, null, 2, 3] | [null, 2] | [1] | true
> [1, null, 4] | [] | [1, null] | NULL
> [null] | [] | [] | false
select array_insert(array(1, 2), 1, 0), array_insert(array(1, 2), 4, 0), array_insert(array(1, 2), -1, 0), array_insert(array(1, 2), -4, 0), array_contains(array(1), 1.0), array_distinct(array(0d, -0d, double('nan'), double('nan'))), element_at(array(1, 2), -1), array(1, 2)[1];
-- array_insert(array(1, 2), 1, 0):array<int>! | array_insert(array(1, 2), 4, 0):array<int>! | array_insert(array(1, 2), -1, 0):array<int>! | array_insert(array(1, 2), -4, 0):array<int>! | array_contains(array(1), 1.0):boolean! | array_distinct(array(0.0, -0.0, nan, nan)):array<double>! | element_at(array(1, 2), -1):int! | array(1, 2)[1]:int!
> [0, 1, 2] | [1, 2, null, 0] | [1, 2, 0] | [0, null, 1, 2] | true | [0.0, NaN] | 2 | 2
select array(1)[1];
! SparkArrayIndexOutOfBoundsException [INVALID_ARRAY_INDEX]
select element_at(array(1), 2);
! SparkArrayIndexOutOfBoundsException [INVALID_ARRAY_INDEX_IN_ELEMENT_AT]
select element_at(array(1), 0);
! SparkRuntimeException [INVALID_INDEX_OF_ZERO]
select slice(array(1), 0, 1);
! SparkRuntimeException [INVALID_PARAMETER_VALUE.START]
select array_contains(array(1), 'a');
! ExtendedAnalysisException [DATATYPE_MISMATCH.ARRAY_FUNCTION_DIFF_TYPES]
select array_contains(array(1), null);
! ExtendedAnalysisException [DATATYPE_MISMATCH.NULL_TYPE]
select array_union(array(1), array('a'));
! ExtendedAnalysisException [DATATYPE_MISMATCH.BINARY_ARRAY_DIFF_TYPES]
select size(1);
! ExtendedAnalysisException [DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE]
select size(null), array_size(null), array_max(null);
-- size(NULL):int | array_size(NULL):int | array_max(NULL):void
> NULL | NULL | NULL
select map(), map('a', 1, 'b', null), map_from_arrays(array(1), array('a')), map_from_entries(array(struct(1, 'a'))), map_concat(map(1, 1), map(2L, 2.5)), str_to_map('a:1,b,c:2:3'), str_to_map('a=1;b=2', ';', '=');
-- map():map<void,void>! | map(a, 1, b, NULL):map<string,int>! | map_from_arrays(array(1), array(a)):map<int,string>! | map_from_entries(array(struct(1, a))):map<int,string>! | map_concat(map(1, 1), map(2, 2.5)):map<bigint,decimal(11,1)>! | str_to_map(a:1,b,c:2:3, ,, :):map<string,string>! | str_to_map(a=1;b=2, ;, =):map<string,string>!
> {} | {a -> 1, b -> null} | {1 -> a} | {1 -> a} | {1 -> 1.0, 2 -> 2.5} | {a -> 1, b -> null, c -> 2:3} | {a -> 1, b -> 2}
select m['a'], m.b, element_at(m, 'z'), try_element_at(m, 'a'), size(m), map_keys(m), map_values(m), map_entries(m), map_contains_key(m, 'b') from values (map('a', 1, 'b', null)), (null) t(m);
-- m[a]:int | b:int | element_at(m, z):int | try_element_at(m, a):int | size(m):int | map_keys(m):array<string> | map_values(m):array<int> | map_entries(m):array<struct<key:string,value:int>> | map_contains_key(m, b):boolean
> 1 | NULL | NULL | 1 | 2 | [a, b] | [1, null] | [{a, 1}, {b, null}] | true
> NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
select map(1, 1, 1, 2);
! SparkRuntimeException [DUPLICATED_MAP_KEY]
select map(null, 1);
! SparkRuntimeException [NULL_MAP_KEY]
select map(1);
! AnalysisException [WRONG_NUM_ARGS.WITHOUT_SUGGESTION]
select struct(a, a + 1, a as b, s.x), named_struct('p', a), s.x, s['x'], array(s).x from values (1, named_struct('x', 'y')) t(a, s);
-- struct(a, (a + 1), a AS b, s.x):struct<a:int,col2:int,b:int,x:string>! | named_struct(p, a):struct<p:int>! | x:string! | s.x:string! | array(s).x:array<string>!
> {1, 2, 1, y} | {1} | y | y | [y]
select named_struct('a', 1).b;
! AnalysisException [FIELD_NOT_FOUND]
select transform(a, x -> x + k), transform(a, (x, i) -> i), filter(a, x -> x > 1), filter(a, (x, i) -> i = 0), exists(a, x -> x > 2), forall(a, x -> x > 0), aggregate(a, 0, (s, x) -> s + nvl(x, k)), reduce(a, '', (s, x) -> s || nvl(x, 0), s -> length(s)), zip_with(a, array(1), (x, y) -> x + y), array_sort(a, (x, y) -> nvl(y, 0) - nvl(x, 0)), transform(a, x -> transform(a, y -> x * y)) from values (array(1, 2), 10), (array(null, 3), 20), (array(), 0), (null, 0) t(a, k);
-- transform(a, lambdafunction((namedlambdavariable() + k), namedlambdavariable())):array<int> | transform(a, lambdafunction(namedlambdavariable(), namedlambdavariable(), namedlambdavariable())):array<int> | filter(a, lambdafunction((namedlambdavariable() > 1), namedlambdavariable())):array<int> | filter(a, lambdafunction((namedlambdavariable() = 0), namedlambdavariable(), namedlambdavariable())):array<int> | exists(a, lambdafunction((namedlambdavariable() > 2), namedlambdavariable())):boolean | forall(a, lambdafunction((namedlambdavariable() > 0), namedlambdavariable())):boolean | aggregate(a, 0, lambdafunction((namedlambdavariable() + nvl(namedlambdavariable(), k)), namedlambdavariable(), namedlambdavariable()), lambdafunction(namedlambdavariable(), namedlambdavariable())):int | reduce(a, , lambdafunction(concat(namedlambdavariable(), nvl(namedlambdavariable(), 0)), namedlambdavariable(), namedlambdavariable()), lambdafunction(length(namedlambdavariable()), namedlambdavariable())):int | zip_with(a, array(1), lambdafunction((namedlambdavariable() + namedlambdavariable()), namedlambdavariable(), namedlambdavariable())):array<int> | array_sort(a, lambdafunction((nvl(namedlambdavariable(), 0) - nvl(namedlambdavariable(), 0)), namedlambdavariable(), namedlambdavariable())):array<int> | transform(a, lambdafunction(transform(a, lambdafunction((namedlambdavariable() * namedlambdavariable()), namedlambdavariable())), namedlambdavariable())):array<array<int>>
> [11, 12] | [0, 1] | [2] | [1] | false | true | 3 | 2 | [2, null] | [2, 1] | [[1, 2], [2, 4]]
> [null, 23] | [0, 1] | [3] | [null] | true | NULL | 23 | 2 | [null, null] | [3, null] | [[null, null], [null, 9]]
> [] | [] | [] | [] | false | true | 0 | 0 | [null] | [] | []
> NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
select transform_keys(m, (k, v) -> upper(k)), transform_values(m, (k, v) -> k || v), map_filter(m, (k, v) -> v > 1), map_zip_with(m, map('c', 3, 'a', 4), (k, x, y) -> nvl(x, 0) + y) from values (map('a', 1, 'b', 2)), (null) t(m);
-- transform_keys(m, lambdafunction(upper(namedlambdavariable()), namedlambdavariable(), namedlambdavariable())):map<string,int> | transform_values(m, lambdafunction(concat(namedlambdavariable(), namedlambdavariable()), namedlambdavariable(), namedlambdavariable())):map<string,string> | map_filter(m, lambdafunction((namedlambdavariable() > 1), namedlambdavariable(), namedlambdavariable())):map<string,int> | map_zip_with(m, map(c, 3, a, 4), lambdafunction((nvl(namedlambdavariable(), 0) + namedlambdavariable()), namedlambdavariable(), namedlambdavariable(), namedlambdavariable())):map<string,int>
> {A -> 1, B -> 2} | {a -> a1, b -> b2} | {b -> 2} | {a -> 5, b -> null, c -> 3}
> NULL | NULL | NULL | NULL
select aggregate(array(1.5), 0, (s, x) -> s + x);
! ExtendedAnalysisException [DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE]
select transform(array(1), (a, b, c) -> a);
! AnalysisException [INVALID_LAMBDA_FUNCTION_CALL.NUM_ARGS_MISMATCH]
select filter(array(1), x -> x);
! ExtendedAnalysisException [DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE]
select explode(array(1, null));
-- col:int
> 1
> NULL
select explode(map('a', 1));
-- key:string! | value:int!
> a | 1
select k, posexplode(a) from values (1, array('x', 'y')), (2, array()) t(k, a);
-- k:int! | pos:int! | col:string!
> 1 | 0 | x
> 1 | 1 | y
select k, explode_outer(a) from values (1, array('x')), (2, null) t(k, a);
-- k:int! | col:string
> 1 | x
> 2 | NULL
select k, posexplode_outer(a) from values (1, map('x', 1)), (2, map()) t(k, a);
-- k:int! | pos:int | key:string | value:int
> 1 | 0 | x | 1
> 2 | NULL | NULL | NULL
select inline(array(struct(1, 'a'), null));
-- col1:int | col2:string
> 1 | a
> NULL | NULL
select k, inline_outer(a) from values (1, array(struct(1))), (2, null) t(k, a);
-- k:int! | col1:int
> 1 | 1
> 2 | NULL
select stack(2, 1, 'a', null, 'b'), 0 as z;
-- col0:int | col1:string | z:int!
> 1 | a | 0
> NULL | b | 0
select stack(2, 1, 2, 3);
-- col0:int | col1:int
> 1 | 2
> 3 | NULL
select stack(2, 1, 'a');
! ExtendedAnalysisException [DATATYPE_MISMATCH.STACK_COLUMN_DIFF_TYPES]
