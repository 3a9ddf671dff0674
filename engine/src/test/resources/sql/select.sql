create temp view t as values (1, 'a', 10), (2, 'b', null), (3, 'a', 30), (null, 'c', 40) as t(id, k, v);
create temp view u as values ('a', 1.5), ('a', 2.5), ('z', 0.5), (null, null) as u(k, w);
select ID, cast(v as string), v + 1 as w, w * 2 from t order by id desc nulls first;
-- ID:int | v:string | w:int | (lateralAliasReference(w) * 2):int
> NULL | 40 | 41 | 82
> 3 | 30 | 31 | 62
> 2 | NULL | NULL | NULL
> 1 | 10 | 11 | 22
select k from t group by k order by max(v) desc;
-- k:string!
> c
> a
> b
select id + 1, count(*) from t group by 1 + id having sum(v) > 10;
-- (id + 1):int | count(1):bigint!
> 4 | 1
> NULL | 1
select k, sum(v) as v from t group by all having v > 10 order by all;
-- k:string! | v:bigint
> a | 40
> c | 40
select transform(array(id), x -> x + 1) from t group by transform(array(id), y -> y + 1);
-- transform(array(id), lambdafunction((namedlambdavariable() + 1), namedlambdavariable())):array<int>!
> [2]
> [3]
> [4]
> [null]
select k, grouping(k), grouping_id(), length(k), count(*) from t group by rollup (k) order by grouping(k), k;
-- k:string | grouping(k):tinyint! | grouping_id():bigint! | length(k):int | count(1):bigint!
> a | 0 | 0 | 1 | 2
> b | 0 | 0 | 1 | 1
> c | 0 | 0 | 1 | 1
> NULL | 1 | 1 | NULL | 4
select count(*) from t where id > 9 group by grouping sets (());
-- count(1):bigint!
> 0
select count(distinct k), count(distinct v) filter (where id > 1), count(*), max(k) from t;
-- count(DISTINCT k):bigint! | count(DISTINCT v) FILTER (WHERE (id > 1)):bigint! | count(1):bigint! | max(k):string
> 3 | 1 | 4 | c
select count(distinct k), count(distinct v), count(*) from t where id > 9;
-- count(DISTINCT k):bigint! | count(DISTINCT v):bigint! | count(1):bigint!
> 0 | 0 | 0
select * from t full join u using (k);
-- k:string | id:int | v:int | w:decimal(2,1)
> NULL | NULL | NULL | NULL
> a | 1 | 10 | 1.5
> a | 1 | 10 | 2.5
> a | 3 | 30 | 1.5
> a | 3 | 30 | 2.5
> b | 2 | NULL | NULL
> c | NULL | 40 | NULL
> z | NULL | NULL | 0.5
select u.*, t.k from t right join u using (k);
-- k:string | w:decimal(2,1) | k:string
> a | 1.5 | a
> a | 1.5 | a
> a | 2.5 | a
> a | 2.5 | a
> z | 0.5 | NULL
> NULL | NULL | NULL
select id from t natural join u order by k, w, id;
-- id:int
> 1
> 3
> 1
> 3
select * except (v), explode(array(1, 2)) as n, count(*) over () as rows from t where id = 1;
-- id:int | k:string! | n:int! | rows:bigint!
> 1 | a | 1 | 2
> 1 | a | 2 | 2
select id from t qualify row_number() over (partition by k order by id desc) = 1;
-- id:int
> 3
> 2
> NULL
select * from t where k not in (select k from u);
-- id:int | k:string! | v:int
select * from t where not (id > 2 or k in (select k from u));
-- id:int | k:string! | v:int
select id, (select count(*) + 1 from u where u.k = t.k), (select max(w) from u where w > t.id) from t;
-- id:int | scalarsubquery(k):bigint | scalarsubquery(id):decimal(2,1)
> 1 | 3 | 2.5
> 2 | 1 | 2.5
> 3 | 3 | NULL
> NULL | 1 | NULL
select id, (select w from u where u.k = t.k) from t;
! SparkRuntimeException [SCALAR_SUBQUERY_TOO_MANY_ROWS]
select id, (select w from u where u.k = t.k order by w desc limit 1) from t;
-- id:int | scalarsubquery(k):decimal(2,1)
> 1 | 2.5
> 2 | NULL
> 3 | 2.5
> NULL | NULL
select * from t where exists (select count(*) from u where u.k = t.k having count(*) = 0);
-- id:int | k:string! | v:int
> 2 | b | NULL
> NULL | c | 40
select k from t group by k having exists (select 1 from u where w < max(t.id));
-- k:string!
> a
> b
select * from t, lateral (select id + w as total from u where u.k = t.k union all select id);
-- id:int | k:string! | v:int | total:decimal(12,1)
> 1 | a | 10 | 3.5
> 1 | a | 10 | 2.5
> 3 | a | 30 | 5.5
> 3 | a | 30 | 4.5
> 1 | a | 10 | 1.0
> 2 | b | NULL | 2.0
> 3 | a | 30 | 3.0
> NULL | c | 40 | NULL
select * from t lateral view outer posexplode(sequence(2, id)) p as place, n where id <> 1;
-- id:int | k:string! | v:int | place:int | n:int
> 2 | b | NULL | 0 | 2
> 3 | a | 30 | 0 | 2
> 3 | a | 30 | 1 | 3
select k from t except all select k from u;
-- k:string!
> b
> c
select k, k from t intersect select k, k from u;
-- k:string! | k:string!
> a | a
select * from (select k, id, v from t) pivot (count(v) c, sum(v) s for k in ('a', 'b' as bee));
-- id:int | a_c:bigint | a_s:bigint | bee_c:bigint | bee_s:bigint
> NULL | NULL | NULL | NULL | NULL
> 1 | 1 | 10 | NULL | NULL
> 3 | 1 | 30 | NULL | NULL
> 2 | NULL | NULL | 0 | NULL
select * from t unpivot (value for name in (id, v));
-- k:string! | name:string! | value:int
> a | id | 1
> a | v | 10
> b | id | 2
> a | id | 3
> a | v | 30
> c | v | 40
with recursive n(i) as (select 1 union all select i * 2 from n) select * from n limit 5;
-- i:int
> 1
> 2
> 4
> 8
> 16
with c as (select rand(1) r from range(3)) select count(*) from c a join c b on a.r = b.r;
-- count(1):bigint!
> 3
select nope from t;
! ExtendedAnalysisException [UNRESOLVED_COLUMN.WITH_SUGGESTION]
select k, v from t group by k;
! ExtendedAnalysisException [MISSING_AGGREGATION]
select v, count(*) from t;
! ExtendedAnalysisException [MISSING_GROUP_BY]
select k from t join u;
! AnalysisException [AMBIGUOUS_REFERENCE]
select * from t where sum(v) > 1;
! ExtendedAnalysisException [INVALID_WHERE_CONDITION]
select sum(max(v)) from t;
! ExtendedAnalysisException [NESTED_AGGREGATE_FUNCTION]
select rank() over () from t;
! AnalysisException [WINDOW_FUNCTION_FRAME_NOT_ORDERED]
select * from t union select * from u;
! ExtendedAnalysisException [NUM_COLUMNS_MISMATCH]
select (select * from u) from t;
! ExtendedAnalysisException [INVALID_SUBQUERY_EXPRESSION.SCALAR_SUBQUERY_RETURN_MORE_THAN_ONE_OUTPUT_COLUMN]
select id from t order by 2;
! AnalysisException [ORDER_BY_POS_OUT_OF_RANGE]
select * from t limit -1;
! ExtendedAnalysisException [INVALID_LIMIT_LIKE_EXPRESSION.IS_NEGATIVE]
select sum(hash(id, a, b, c, d, e, f, g)) from (select id, min(v) over w a, max(string(v)) over w b, count(v) over w c, sum(v) over w d, last(v, true) over w e, first(v, true) over (order by id rows between current row and unbounded following) f, avg(decimal(v)) over (order by id range between 700 preceding and 33 preceding) g from (select id, if(id % 7 < 3, null, hash(id) % 1000) v from range(3000)) window w as (partition by id % 2 order by id rows between 600 preceding and 37 following));
-- sum(hash(id, a, b, c, d, e, f, g)):bigint
> -38477252042
